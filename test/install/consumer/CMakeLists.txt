# A project that uses libtfopt: an installed one, or with -DREPOSITORY one that it fetches.
cmake_minimum_required(VERSION 3.18)
project(consumer C)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(tfopt GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(tfopt)
else()
  find_package(tfopt 0.1 REQUIRED)
endif()

add_executable(count_ops count_ops.c)
target_link_libraries(count_ops PRIVATE tfopt::tfopt)
