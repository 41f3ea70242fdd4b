import { join } from 'node:path';
import { condaEnvironment } from '../../wasm/toolchain/conda.mjs';

const packages = ['scikit-learn=1.8', 'imbalanced-learn=0.14', 'pyod=2.0', 'category_encoders', 'pandas=3.0', 'polars'];

/** The Python that has the reference libraries and the benchmark's native peers. It is installed on first use. */
export async function referencePython() {
  return join(await condaEnvironment('reference', packages), 'bin/python');
}
