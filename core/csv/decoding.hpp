// What the makers of each type of column share.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "csv/assemble.hpp"

namespace tw {

std::size_t cellCount(Strips strips);

/// Gives the cells of one strip after another the meanings of their labels.
class Decoder {
 public:
  /// Room for the meaning of each label of `strip`, for the caller to fill.
  std::span<std::int32_t> meaningsFor(const Strip& strip);

  /// The meaning of each cell, and `absent` for an empty one. It lasts until the next call.
  std::span<const std::int32_t> decode(const Strip& strip, std::int32_t absent = Strip::empty);

 private:
  std::vector<std::int32_t> meanings_;
  std::vector<std::int32_t> cells_;
};

}  // namespace tw
