#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "table/table.hpp"

namespace tw {

/// A random sample of the rows of a stream, in their order. Each row draws a number, and those with the lowest stay,
/// so the sample does not depend on where the batches end. It holds a batch and at most twice the sample.
class Reservoir {
 public:
  Reservoir(std::size_t count, std::uint64_t seed) : count_(count), random_(seed) {}

  /// Every batch has the same columns.
  void add(const Table& batch);

  /// The sample, with the first batch's way of reading, and the lines of the file.
  Table finish();

 private:
  struct Kept {
    double draw;
    std::size_t line;
  };

  void shrink();

  std::size_t count_;
  Random random_;
  double highestDraw_ = 1;
  Source source_;
  std::vector<std::string> names_;
  /// For each column, the rows kept, in parts.
  std::vector<std::vector<Column>> parts_;
  std::vector<Kept> kept_;
};

}  // namespace tw
