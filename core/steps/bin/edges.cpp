#include <algorithm>

#include "stats/moments.hpp"
#include "steps/bin/binner.hpp"
#include "steps/number_columns.hpp"

namespace tw {

struct BinsAtEdges : Binner {
  static constexpr StepInfo info{
      .name = "bin.edges",
      .title = "Bin at given edges",
      .help =
          "Cuts each column at edges that you choose, such as age groups. A bin holds its lower edge, and the last "
          "its upper edge too. The outer bins widen to hold values beyond the edges.",
      .keywords = "discretise, discretize, cut, breaks, thresholds, groups, ranges",
      .example = R"({"columns": ["age"], "edges": [0, 30, 60, 120], "labels": ["young", "middle", "old"]})",
      .reference = "scikit-learn KBinsDiscretizer, with these as its bin_edges_",
      .takes = numberColumns,
      .stateHolds = Holds::statistics,
  };

  std::vector<double> edges;
  std::optional<std::vector<std::string>> labels;

  void options(Options& option) override {
    option("edges", edges, "Ascending, with both ends: four edges make three bins.").required();
    Binner::options(option);
    option("labels", labels, "A name for each bin, in place of its interval.");
  }

  std::size_t binCount() const override { return edges.size() - 1; }

  void learn(const Table& table, Run& run) override {
    if (edges.size() < 2 || std::ranges::adjacent_find(edges, std::greater_equal()) != edges.end()) {
      fail(Fault::badOption, "edges must be two or more ascending numbers, with both ends, such as [0, 18, 65, 120].");
    }
    if (labels && (labels->size() != binCount() || std::ranges::count(*labels, "") > 0)) {
      fail(Fault::badOption, "labels must have a name for each bin, and these edges make {}.",
           counted(binCount(), "bin"));
    }
    Binner::learn(table, run);
    for (const std::string& name : columns) {
      const Extremes seen = extremesOf(table[name]);
      if (!(seen.min < edges.front() || seen.max > edges.back())) continue;
      run.notice("beyond_bins", name, "{} goes from {} to {}, past the edges, so the outer bins were widened.", name,
                 rounded(seen.min), rounded(seen.max));
    }
  }

  std::vector<double> edgesOf(const Column& cells) const override {
    const Extremes seen = extremesOf(cells);
    std::vector<double> widened = edges;
    widened.front() = std::min(edges.front(), seen.min);
    widened.back() = std::max(edges.back(), seen.max);
    return widened;
  }

  std::vector<std::string> labelsOf(std::span<const double> found) const override {
    return labels ? *labels : Binner::labelsOf(found);
  }
};

template StepType defineStep<BinsAtEdges>();

}  // namespace tw
