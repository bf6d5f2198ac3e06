cmake_minimum_required(VERSION 3.18)
project(tfopt-c VERSION 0.1.0 LANGUAGES C
        DESCRIPTION "Parses, optimises and prints TensorFlow MLIR")
include(GNUInstallDirs)
string(COMPARE EQUAL ${PROJECT_SOURCE_DIR} ${CMAKE_SOURCE_DIR} is_top_level)

if(is_top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
option(TFOPT_WERROR "Treat warnings in the source as errors" OFF)
option(TFOPT_PORTABLE "Use no vector instructions" OFF)
set(TFOPT_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")

include(utils/cmake/layers.cmake)
include(utils/cmake/generate.cmake)

# Each layer may include only itself and what it is given here.
tfopt_layer(support FOLDERS ir/support)
tfopt_layer(core FOLDERS ir/core GENERATED op_tables.c USES support)
tfopt_layer(dialects FOLDERS ir/dialects USES core)
tfopt_layer(eval FOLDERS ir/eval USES dialects)
tfopt_layer(parser FOLDERS parser USES dialects)
tfopt_layer(printer FOLDERS printer USES dialects)
tfopt_layer(passes FOLDERS passes GENERATED rule_tables.c USES eval parser)
tfopt_layer(driver FOLDERS utils/driver utils/explain utils/execute utils/equivalence
  utils/lit_tools utils/reduce utils/shell USES parser printer passes)

find_package(Threads REQUIRED)
target_link_libraries(tfopt_support PUBLIC Threads::Threads m)
find_path(XXHASH_INCLUDE_DIR xxhash.h)
if(XXHASH_INCLUDE_DIR)
  target_include_directories(tfopt_support SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
  target_compile_definitions(tfopt_support PRIVATE TFOPT_HAVE_XXHASH)
endif()
# The shell loads libedit when it starts, so only the header is needed here.
find_path(LIBEDIT_INCLUDE_DIR histedit.h)
if(LIBEDIT_INCLUDE_DIR)
  target_include_directories(tfopt_driver SYSTEM PRIVATE ${LIBEDIT_INCLUDE_DIR})
  target_compile_definitions(tfopt_driver PRIVATE TFOPT_HAVE_LIBEDIT)
  target_link_libraries(tfopt_driver PRIVATE ${CMAKE_DL_LIBS})
else()
  message(STATUS "histedit.h (libedit-dev) not found: the shell will have no line editing")
endif()

add_executable(tfopt-c utils/driver/main.c)
target_link_libraries(tfopt-c PRIVATE tfopt_driver tfopt_strict)
target_compile_definitions(tfopt-c PRIVATE TFOPT_VERSION="${PROJECT_VERSION}")
set_target_properties(tfopt-c PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT TFOPT_SANITIZE)
  # The op tables are full of pointers, which a relocatable program would patch at every start.
  target_link_options(tfopt-c PRIVATE -no-pie)
endif()

tfopt_layer(library FOLDERS utils/library USES parser printer passes)
target_compile_definitions(tfopt_library PRIVATE TFOPT_VERSION="${PROJECT_VERSION}")
add_library(tfopt SHARED $<TARGET_OBJECTS:tfopt_library>)
add_library(tfopt::tfopt ALIAS tfopt)
target_link_libraries(tfopt PRIVATE tfopt_library)
target_include_directories(tfopt INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/utils/library>
                                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(tfopt PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)

if(is_top_level)
  include(utils/cmake/install.cmake)
  enable_testing()
  add_subdirectory(test)
endif()
