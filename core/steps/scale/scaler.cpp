#include "steps/scale/scaler.hpp"

namespace tw {

void Scaler::state(Archive& archive) {
  archive("scales", scales);
  archive.require(scales.size() == columns.size(), "a scale for each column");
}

void Scaler::learn(const Table& table, Run& run) {
  std::vector<Extent> extents(columns.size());
  forEachColumn(columns.size(), table.rowCount(),
                [&](std::size_t index) { extents[index] = measure(table.field(columns[index])); });
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const auto [centre, low, high] = extents[index];
    const std::string& name = columns[index];
    if (isMissing(high - low)) {
      run.notice("no_values", name, "{} has no values to learn a scale from.", name);
    } else if (low == high) {
      run.notice("no_spread", name, "{} has no spread to divide by, so it is only moved.", name);
    }
    scales.push_back(Affine::centred(centre, low, high));
  }
}

}  // namespace tw
