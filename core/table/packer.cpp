#include "table/packer.hpp"

#include <algorithm>
#include <array>

namespace tw {
namespace {

constexpr std::int32_t gap = missingInteger<std::int32_t>;

template <class Integer>
void appendResized(std::vector<Integer>& cells, std::span<const std::int32_t> integers) {
  cells.resize(cells.size() + integers.size());
  std::ranges::transform(integers, cells.end() - integers.size(), resized<Integer, std::int32_t>);
}

}  // namespace

template <class Integer>
void Packer::store(std::span<const std::int32_t> integers) {
  if (!std::holds_alternative<std::vector<Integer>>(packed_.cells_)) {
    std::vector<Integer> wider;
    wider.reserve(size_);
    std::array<std::int32_t, 1024> buffer;
    while (wider.size() < packed_.size_) {
      const std::span stretch(buffer.data(), std::min(buffer.size(), packed_.size_ - wider.size()));
      packed_.read(nullptr, wider.size(), stretch, gap);
      appendResized(wider, stretch);
    }
    packed_.cells_ = std::move(wider);
  }
  appendResized(std::get<std::vector<Integer>>(packed_.cells_), integers);
}

void Packer::append(std::span<const std::int32_t> integers) {
  if (integers.empty()) return;
  if (packed_.size_ == 0) {
    first_ = integers.front();
    packed_.cells_ = Packed::Repeated{first_ == gap ? missing : first_};
  }
  survey_.add(integers, first_);
  if (survey_.varies && survey_.fits<std::int8_t>()) {
    store<std::int8_t>(integers);
  } else if (survey_.varies && survey_.fits<std::int16_t>()) {
    store<std::int16_t>(integers);
  } else if (survey_.varies) {
    store<std::int32_t>(integers);
  }
  packed_.size_ += integers.size();
}

Packed Packer::finish(int scale) && {
  if (auto* repeated = std::get_if<Packed::Repeated>(&packed_.cells_)) repeated->value /= powersOfTen[scale];
  packed_.missingCount_ = survey_.gaps;
  packed_.scale_ = scale;
  return std::move(packed_);
}

Packed pack(std::span<const std::int32_t> integers) {
  Packer packer(integers.size());
  packer.append(integers);
  return std::move(packer).finish();
}

}  // namespace tw
