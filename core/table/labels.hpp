#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tw {

std::uint64_t hashText(std::string_view text);

/// Texts laid end to end, and known by their index: their code.
class Labels {
 public:
  Labels() = default;

  /// Label `i` is `bytes` from `offsets[i]` to `offsets[i + 1]`. `distinct` promises that no two are equal.
  Labels(std::string bytes, std::vector<std::uint32_t> offsets, bool distinct)
      : bytes_(std::move(bytes)), offsets_(std::move(offsets)), distinct_(distinct) {}

  std::size_t size() const { return offsets_.size() - 1; }
  std::size_t bytes() const { return bytes_.size() + offsets_.size() * sizeof(std::uint32_t); }

  std::string_view operator[](std::size_t code) const {
    return {bytes_.data() + offsets_[code], offsets_[code + 1] - offsets_[code]};
  }

  /// All of the labels' bytes.
  std::string_view joined() const { return bytes_; }

  /// Whether equal texts are sure to have equal codes. Ids and free text are stored without looking for repeats.
  bool distinct() const { return distinct_ || size() < 2; }

  /// Adds a label without looking for an equal one, and returns its code.
  std::int32_t append(std::string_view text);

 private:
  friend class Dictionary;

  std::string bytes_;
  std::vector<std::uint32_t> offsets_{0};
  bool distinct_ = false;
};

/// Gives each different text a code, in the order first seen.
class Dictionary {
 public:
  std::int32_t add(std::string_view text);

  /// Adds each of `labels`, and sets its code. Quicker than one by one.
  void add(const Labels& labels, std::span<std::int32_t> codes);

  /// The code of `text`, or -1.
  std::int32_t find(std::string_view text) const;

  const Labels& labels() const { return labels_; }
  Labels finish() &&;

 private:
  struct Slot {
    std::uint32_t hash = 0;
    std::int32_t code = -1;
  };

  std::size_t slotOf(std::string_view text, std::uint32_t hash) const;
  std::int32_t add(std::string_view text, std::uint32_t hash);
  void grow();

  Labels labels_;
  std::vector<Slot> slots_ = std::vector<Slot>(16);
};

}  // namespace tw
