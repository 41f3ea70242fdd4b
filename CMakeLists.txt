# Natively this builds the core and its tests under sanitizers; under Emscripten, the two WebAssembly builds.
# `npm run build` and `npm run test:core` drive it.
cmake_minimum_required(VERSION 3.25)
project(tablewash LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

include(wasm/toolchain/libraries.cmake)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)

# The loops over cells are compiled for speed. The rest, and what runs once for a file or a call, is compiled for size.
set(hot_sources ${core_sources})
list(FILTER hot_sources INCLUDE REGEX "/core/(base|table|csv|stats|models|formula|views)/")
list(FILTER hot_sources EXCLUDE REGEX "/base/(archive|error|fmt|json|limits|words)")
list(FILTER hot_sources EXCLUDE REGEX "/csv/(body|dialect|footer|header|layout|oddities|options|steadiness|tables|typing)")
list(FILTER hot_sources EXCLUDE REGEX "/formula/(parser|signature|tokens)")
list(FILTER hot_sources EXCLUDE REGEX "/table/(column_archive|edit|literal|table)|/views/history")
list(REMOVE_ITEM core_sources ${hot_sources})

# Of a template that both kinds use, the linker keeps the first copy, which must be the fast one.
add_library(core OBJECT ${hot_sources} ${core_sources})
target_include_directories(core PUBLIC core)
target_link_libraries(core PUBLIC libraries)
# Without fused multiply-adds, every platform rounds alike.
target_compile_options(core PUBLIC -Wall -Wextra -ffp-contract=off -pthread)

if(EMSCRIPTEN)
  include(wasm/toolchain/wasm.cmake)
else()
  include(wasm/toolchain/native.cmake)
endif()
