# A toolchain file: builds for 64-bit Arm Linux, and runs what it builds under qemu-user.
# Libraries come from Debian's :arm64 packages, installed or else unpacked in the folder $ARM64_ROOT.

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_LIBRARY_ARCHITECTURE aarch64-linux-gnu)

set(ARM64_ROOT $ENV{ARM64_ROOT}/ CACHE PATH "Where the :arm64 packages are")
set(CMAKE_FIND_ROOT_PATH ${ARM64_ROOT})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
# By its full path, since some tests change PATH.
find_program(QEMU_PROGRAM qemu-aarch64 REQUIRED NO_CMAKE_FIND_ROOT_PATH)
set(CMAKE_CROSSCOMPILING_EMULATOR ${QEMU_PROGRAM} -L ${ARM64_ROOT})
