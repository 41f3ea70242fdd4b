# The core's tests and fuzzers, under sanitizers.
set(SANITIZE address,undefined CACHE STRING "The sanitizers to build with")
set(TESTS "" CACHE STRING "Build only the tests whose path under tests/core starts with one of these")

set(sanitizers -fsanitize=${SANITIZE} -fno-sanitize-recover=all)
target_compile_options(core PUBLIC ${sanitizers} -gline-tables-only -fno-omit-frame-pointer)
target_compile_definitions(core PUBLIC _GLIBCXX_ASSERTIONS)
target_link_options(core PUBLIC ${sanitizers} -pthread $<$<PLATFORM_ID:Linux>:-fuse-ld=lld>)
set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O1)

file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR} tests/core/*.cpp)
if(TESTS)
  list(JOIN TESTS "|" wanted)
  list(FILTER test_sources INCLUDE REGEX "^tests/core/(support/|${wanted})")
endif()

find_package(Catch2 3 REQUIRED)
add_executable(core_tests ${test_sources})
target_include_directories(core_tests PRIVATE tests/core)
# Tests run in the project's root. A relative path lets checkouts share compiled objects.
target_compile_definitions(core_tests PRIVATE TW_TESTS_DIR="tests")
target_link_libraries(core_tests PRIVATE core Catch2::Catch2WithMain)
# The tests bring their own `operator new`.
target_link_options(core_tests PRIVATE -fno-sanitize-link-c++-runtime)

file(GLOB fuzzers tests/fuzz/*.cpp)
foreach(source ${fuzzers})
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} ${source} tests/core/support/examples.cpp)
  target_include_directories(fuzz_${name} PRIVATE tests/core)
  target_compile_definitions(fuzz_${name} PRIVATE TW_TESTS_DIR="tests")
  target_link_libraries(fuzz_${name} PRIVATE core)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
