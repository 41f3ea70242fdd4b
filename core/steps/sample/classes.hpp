// Steps that work on the classes of a target.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "steps/step.hpp"
#include "table/groups.hpp"

namespace tw {

inline constexpr Takes noColumns{.byDefault = ByDefault::unused};

/// The rows of each class, in the sorted order of the labels. A row with no label is in none.
class Classes {
 public:
  /// Refuses a target with one class, and one that measures rather than classifies.
  explicit Classes(const Field& target);

  const std::string& target() const { return target_; }
  std::size_t size() const { return rows_.size(); }
  std::span<const Row> operator[](std::size_t index) const { return rows_[index]; }
  std::string label(std::size_t index) const { return inQuotes(labels_.text(index)); }

  /// A row's class, or -1.
  std::int32_t of(Row row) const { return codes_[row]; }
  std::vector<Row> labelledRows() const;

  /// Of several, the first.
  std::size_t smallest() const;
  std::size_t largest() const;

 private:
  std::string target_;
  std::vector<std::int32_t> codes_;
  Column labels_;
  Groups rows_{{}, 0};
};

/// A step that changes the training rows only.
class Sampler : public Step {
 public:
  Table apply(const Table& table, Run& /*run*/) const final { return table; }
};

class Balancer : public Sampler {
 public:
  void options(Options& option) override;
  std::optional<std::string> label() const final { return target_; }
  Table fit(const Table& table, Run& run) final;

 protected:
  virtual Table balance(const Table& table, const Classes& classes, Run& run) const = 0;

 private:
  std::optional<std::string> target_;
};

/// A balancer that brings the classes to a ratio.
class RatioBalancer : public Balancer {
 public:
  void options(Options& option) override;

 protected:
  /// The rows that each class lacks. Refuses a total past the limits.
  std::vector<std::size_t> shortfalls(const Table& table, const Classes& classes, double bytesPerRow) const;

  double ratio = 1;
};

/// Refuses a table of so many rows before it is made. `wayOut` is a sentence.
void requireRoom(double rows, double bytesPerRow, std::string_view wayOut);

/// What a row that only points at another takes: its place in a selection, its identity, and room to work.
inline constexpr double bytesPerSelectedRow = 16;

/// "the classes "a" and "b" of y", for those whose count is not zero.
std::string classesIn(const Classes& classes, std::span<const std::size_t> counts);

}  // namespace tw
