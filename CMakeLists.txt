cmake_minimum_required(VERSION 3.25)
project(gpuready VERSION 0.1.0 DESCRIPTION "Sets up CUDA, cuDNN and OpenCL, and proves that they work" LANGUAGES CXX)

option(GPUREADY_TESTS "Build the tests" ON)
option(GPUREADY_FUZZ "Build the fuzzer, which needs Clang, and of the tests only the core's" OFF)
option(GPUREADY_HARDEN "Harden the programs against memory errors, which needs an optimised build" ON)
option(GPUREADY_PRECOMPILE "Precompile Qt's headers" ON)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The wizard and the tests start the console program from their own folder.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Network Widgets)
include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Resources.cmake)

add_subdirectory(core)
add_subdirectory(app)
if(LINUX AND NOT GPUREADY_FUZZ)
  include(packaging/linux/Install.cmake)
endif()
if(GPUREADY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
