#pragma once

#include "models/neighbours/neighbours.hpp"
#include "steps/features.hpp"
#include "steps/sample/classes.hpp"

namespace tw {

/// The options of a balancer that measures how near rows are.
struct Nearness {
  Selector columns{predictorColumns};
  bool scale = true;

  void options(Options& option);

  /// Refuses a table that has nothing to measure on.
  Features features(const Table& table) const;
};

/// The rows that have a class, indexed to find their neighbours among each other.
class LabelledRows {
 public:
  LabelledRows(const Table& table, const Classes& classes, const Features& features);

  /// For each of `rows`, its nearest others. Both are rows of the table.
  Neighbours nearest(std::span<const Row> rows, std::size_t k) const;

 private:
  std::vector<Row> rows_;
  NeighbourSearch search_;
};

/// A balancer that removes rows, of every class but the smallest, that lie among other classes.
class BorderCleaner : public Balancer {
 public:
  void options(Options& option) override;

 protected:
  /// Which of `candidates` blur the border.
  virtual std::vector<Row> blurring(std::vector<Row> candidates, const LabelledRows& rows,
                                    const Classes& classes) const = 0;

 private:
  Table balance(const Table& table, const Classes& classes, Run& run) const final;

  Nearness nearness_;
};

}  // namespace tw
