# The libraries are used as headers. They are linked into a folder of their own, because the folder that they are
# installed in also holds native system headers, which must not reach the WebAssembly build.
set(library_folder ${CMAKE_BINARY_DIR}/libraries)
file(MAKE_DIRECTORY ${library_folder})

function(use_headers probe)
  string(MAKE_C_IDENTIFIER "headers_${probe}" folder)
  find_path(${folder} ${probe} PATHS /usr/local/include /usr/include /opt/homebrew/include PATH_SUFFIXES eigen3
            NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
  if(NOT ${folder})
    message(FATAL_ERROR "${probe} was not found. Install micromamba, or see docs/building.md.")
  endif()
  foreach(entry ${ARGN})
    file(CREATE_LINK ${${folder}}/${entry} ${library_folder}/${entry} SYMBOLIC)
  endforeach()
endfunction()

use_headers(Eigen/Core Eigen)
use_headers(ankerl/unordered_dense.h ankerl)
use_headers(date/date.h date)
use_headers(fast_float/fast_float.h fast_float)
use_headers(fmt/format-inl.h fmt)
use_headers(nlohmann/json.hpp nlohmann)
use_headers(utf8/core.h utf8 utf8.h)
use_headers(xsimd/xsimd.hpp xsimd)
use_headers(xxhash.h xxhash.h)

add_library(libraries INTERFACE)
target_include_directories(libraries SYSTEM INTERFACE ${library_folder})
target_compile_definitions(libraries INTERFACE
  EIGEN_DONT_PARALLELIZE EIGEN_NO_IO FMT_USE_FULL_CACHE_DRAGONBOX=1 FMT_USE_LOCALE=0 JSON_NO_IO XXH_INLINE_ALL)
