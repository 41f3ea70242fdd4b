# One set of objects is linked into both builds: atomic instructions are valid on unshared memory too.
target_compile_options(core PUBLIC -Oz -msimd128 -fwasm-exceptions -Wno-version-check)
# xxHash would reach SIMD through an emulation of NEON that does not compile as C++; its include guard keeps it out.
target_compile_definitions(core PUBLIC NDEBUG XXH_VECTOR=XXH_SCALAR SIMDE_ARM_NEON_H)
set_source_files_properties(${hot_sources} PROPERTIES COMPILE_OPTIONS -O3)

file(GLOB binding_sources CONFIGURE_DEPENDS wasm/bindings/*.cpp)
add_library(bindings OBJECT ${binding_sources})
target_link_libraries(bindings PUBLIC core)

# The glue knows no platform: the package hands it the compiled module and a way to start a thread.
set(common_flags
  -msimd128 -fwasm-exceptions -lembind -Wno-version-check -Wno-pthreads-mem-growth
  -sMODULARIZE -sENVIRONMENT=web,worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sASSERTIONS=0
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB
  -sINCOMING_MODULE_JS_API=instantiateWasm,wasmMemory)

set(threads_glue ${CMAKE_SOURCE_DIR}/wasm/bindings/threads.js)
set(single_flags)
set(threads_flags
  -pthread -sDEFAULT_PTHREAD_STACK_SIZE=1MB -sPTHREAD_POOL_SIZE=Module.poolSize -sPTHREAD_POOL_DELAY_LOAD
  -sPTHREAD_POOL_SIZE_STRICT=0 --pre-js=${threads_glue})

# Below -O2 the link leaves out wasm-opt, which takes most of its time.
set(dev_flags -O1 --profiling-funcs)
# V8 compiles a function when it is first called, and optimises it only between calls. So large ones are not inlined.
set(release_flags -O3 --profiling-funcs -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100)

foreach(mode dev release)
  add_custom_target(${mode})
  foreach(build single threads)
    add_executable(${mode}_${build})
    target_link_libraries(${mode}_${build} PRIVATE core bindings)
    target_link_options(${mode}_${build} PRIVATE ${common_flags} ${${build}_flags} ${${mode}_flags})
    set_target_properties(${mode}_${build} PROPERTIES
      OUTPUT_NAME ${build} SUFFIX .cjs RUNTIME_OUTPUT_DIRECTORY ${mode} LINK_DEPENDS ${threads_glue})
    add_dependencies(${mode} ${mode}_${build})
  endforeach()
endforeach()

# Sorting functions by name puts those that look alike side by side, where gzip finds them. The names then go.
find_program(WASM_OPT wasm-opt HINTS $ENV{EM_BINARYEN_ROOT}/bin ${EMSCRIPTEN_ROOT_PATH}/../bin
             NO_CMAKE_ENVIRONMENT_PATH NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(features simd threads bulk-memory exception-handling multivalue nontrapping-float-to-int reference-types)
list(TRANSFORM features PREPEND --enable-)
foreach(build single threads)
  add_custom_command(TARGET release_${build} POST_BUILD
    COMMAND ${WASM_OPT} ${features} --reorder-functions-by-name --strip-debug release/${build}.wasm -o release/${build}.wasm)
endforeach()
