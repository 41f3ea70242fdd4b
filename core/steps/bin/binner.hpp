// What the binning steps share. They differ only in where they put the edges.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "steps/step.hpp"

namespace tw {

class Binner : public Step {
 public:
  void options(Options& option) override;
  void state(Archive& archive) final;
  void learn(const Table& table, Run& run) override;
  Table apply(const Table& table, Run& run) const final;

 protected:
  /// Ascending, with both ends; none for a column with no value. A bin holds its lower edge, and the last its upper
  /// too.
  virtual std::vector<double> edgesOf(const Column& cells) const = 0;

  /// How many bins were asked for.
  virtual std::size_t binCount() const = 0;

  /// The bins' labels. By default, their intervals: "[0, 5)".
  virtual std::vector<std::string> labelsOf(std::span<const double> edges) const;

  static std::vector<double> between(double low, std::vector<double> cuts, double high);

  static constexpr double mostBins = 10'000;

 private:
  enum class Output : std::uint8_t { label, index, mean, median, boundary };
  friend constexpr auto namesOf(Output) {
    return std::to_array<std::string_view>({"label", "index", "mean", "median", "boundary"});
  }

  struct Bins {
    std::vector<double> edges;
    /// What each bin gives; for boundaries, its smallest and its largest value.
    Column results;

    std::size_t size() const { return edges.empty() ? 0 : edges.size() - 1; }
    void fields(Archive& archive);
  };

  Column resultsOf(const Column& cells, std::span<const double> edges) const;
  Column binned(const Column& cells, const Bins& bins, std::size_t& beyond) const;

  Output output_ = Output::label;
  std::vector<Bins> bins_;
};

}  // namespace tw
