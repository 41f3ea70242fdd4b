import { delimiter, join } from 'node:path';
import { cacheFolder, condaEnvironment, findConda } from './conda.mjs';
import { Failure, findOnPath, root } from './process.mjs';

const tools = ['emscripten=4.0.9', 'cmake', 'ninja', 'ccache', 'clang-tools=21', 'clang-format=21', 'compiler-rt=21'];
const libraries = [
  'catch2=3.16',
  'eigen=5.0',
  'fast_float=8',
  'fmt=12',
  'howardhinnant_date=3',
  'nlohmann_json=3.12',
  'unordered_dense=4',
  'utfcpp=4',
  'xsimd=14',
  'xxhash=0.8',
];

/** With paths made relative to the checkout, every checkout on a machine shares compiled objects. */
const ccache = {
  CCACHE_DIR: join(cacheFolder, 'ccache'),
  CCACHE_BASEDIR: root,
  CCACHE_NOHASHDIR: '1',
  CCACHE_COMPILERTYPE: 'clang',
  CCACHE_DEPEND: '1',
  CCACHE_SLOPPINESS: 'include_file_mtime,include_file_ctime,time_macros',
};

/** The environment variables under which the C++ tools run, after creating the pinned toolchain if need be. */
export async function toolchain() {
  if (!findConda() && findOnPath('emcc')) return ccache;
  const prefix = await condaEnvironment('toolchain', [...tools, ...libraries]).catch((error) => {
    throw findConda() ? error : new Failure(`${error.message}\nOr put Emscripten 4 on PATH: see docs/building.md.`);
  });
  // The emscripten package pins a binaryen that is too old for its own -O3 link.
  const binaryen = await condaEnvironment('binaryen', ['binaryen=121']);
  return {
    ...ccache,
    PATH: [join(prefix, 'bin'), process.env.PATH].join(delimiter),
    CMAKE_PREFIX_PATH: prefix,
    CXX: join(prefix, 'bin/clang++'),
    EM_BINARYEN_ROOT: binaryen,
  };
}
