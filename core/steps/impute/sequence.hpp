// Imputers that fill a run of missing cells from the known cells at its ends.
#pragma once

#include <optional>
#include <span>

#include "steps/impute/imputer.hpp"

namespace tw {

/// Missing cells that follow each other within a group, and the known ones on either side.
struct Stretch {
  std::span<const Row> rows;
  std::optional<Row> before;
  std::optional<Row> after;
};

class SequenceImputer : public Imputer {
 protected:
  void methodOptions(Options& option) override;

  /// A cell for each row of `cells`, of which only those in the stretches matter.
  virtual Column bridge(const Table& table, const Column& cells, std::span<const Stretch> stretches) const = 0;

  /// The rows of a group in the order of the sequence. Those that have no place in it are left out.
  virtual void arrange(const Table& /*table*/, std::vector<Row>& /*rows*/) const {}

 private:
  std::vector<Column> fills(const Table& table, const Gaps& gaps, const Run& run) const override;
  std::string_view whyLeft() const override;
  std::vector<Stretch> stretchesOf(const Column& cells, const std::vector<std::vector<Row>>& sequences) const;

  Selector by_{groupColumns};
  std::optional<std::uint32_t> maxGap_;
};

}  // namespace tw
