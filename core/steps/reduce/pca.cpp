#include <algorithm>

#include "models/principal_axes.hpp"
#include "steps/listing.hpp"
#include "steps/new_columns.hpp"
#include "steps/number_columns.hpp"
#include "steps/step.hpp"

namespace tw {

struct Pca : Step {
  static constexpr StepInfo info{
      .name = "reduce.pca",
      .title = "Reduce to principal components",
      .help =
          "Replaces the columns by a few uncorrelated ones, pc1, pc2..., that keep most of their variance. It "
          "needs every cell, so impute first.",
      .keywords = "pca, dimensionality reduction, projection, decorrelate, svd",
      .example = R"({"columns": ["visits", "spend"], "components": 1})",
      .reference = "scikit-learn StandardScaler, then PCA",
      .differences = "It standardises by default, and keeps 95% of the variance unless told otherwise.",
      .takes = numberFeatures,
      .stateHolds = Holds::statistics,
  };

  static constexpr double usualShare = 0.95;

  std::optional<std::uint32_t> components;
  std::optional<double> variance;
  bool scale = true;
  PrincipalAxes axes;
  std::vector<std::string> names;

  void options(Options& option) override {
    option("components", components, "How many to keep.").atLeast(1);
    option("variance", variance, "Or keep the fewest that hold this share of the variance. With neither, 0.95.")
        .above(0)
        .atMost(1);
    option("scale", scale, "Standardise first, so that units do not decide the components.");
  }

  void state(Archive& archive) override {
    archive("axes", axes);
    archive("names", names);
    archive.require(axes.width() == columns.size() && axes.size() == names.size() && allDiffer(names) &&
                        names.empty() == columns.empty(),
                    "a name for each component");
  }

  void checkSize(const Table& table) const {
    const std::size_t most = std::min(columns.size(), table.rowCount());
    const std::string size = say("{} and {}", counted(table.rowCount(), "row"), counted(columns.size(), "column"));
    if (components > most) fail(Fault::badOption, "components is {}, but {} have at most {}.", *components, size, most);
    if (most > PrincipalAxes::largestSide) {
      fail(Fault::tooLarge,
           "it has {}, and one of the two must be at most {}. Name fewer columns, or add "
           "reduce.lowVariance before it.",
           size, rounded(PrincipalAxes::largestSide));
    }
  }

  void checkCells(const Table& table) const {
    for (const std::string& name : columns) {
      const Field& field = table.field(name);
      if (const std::vector<Row> gaps = field.cells.missingRows(); !gaps.empty()) {
        fail(Fault::badData, "column {} has {}, the first on {}. Add impute.median or another imputer before it.",
             inQuotes(name), counted(gaps.size(), "missing value"), table.lineage().place(gaps.front()));
      }
    }
  }

  void learn(const Table& table, Run& /*run*/) override {
    if (components && variance) fail(Fault::badOption, "give components or variance, and not both.");
    if (columns.empty()) return;
    checkSize(table);
    checkCells(table);
    axes = PrincipalAxes(table.columns(columns.names()),
                         {.count = components, .share = variance.value_or(usualShare), .scale = scale});
    FreshNames fresh(withoutColumns(table));
    for (std::size_t axis = 1; axis <= axes.size(); ++axis) names.push_back(fresh.claim(say("pc{}", axis)));
  }

  Table withoutColumns(const Table& table) const {
    TableEdit edit(table);
    for (const std::string& name : columns) edit.drop(name);
    return std::move(edit).finish();
  }

  Table apply(const Table& table, Run& run) const override {
    run.summarise("Replaced {} by {}, with {:.3g}% of the variance.", listedColumns(columns.names()),
                  counted(names.size(), "component"), 100 * axes.explained());
    if (columns.empty()) return table;
    requireRoomForColumns(table, names.size(), sizeof(double), "the components", "Keep fewer, or use fewer rows.");
    TableEdit edit(table);
    for (const std::string& name : columns) edit.drop(name);
    std::vector<std::vector<double>> places = axes.project(table.columns(columns.names()));
    std::size_t gaps = 0;
    for (std::size_t axis = 0; axis < names.size(); ++axis) {
      const Column cells = Column::ofNumbers(std::move(places[axis]));
      gaps = std::max(gaps, cells.missingCount());
      edit.insertAfter(columns[0], {.name = names[axis], .cells = cells});
    }
    if (gaps > 0) {
      run.notice("no_components", "",
                 "{} got missing components, for a missing or huge value. Impute before this step.",
                 counted(gaps, "row"));
    }
    return std::move(edit).finish();
  }
};

template StepType defineStep<Pca>();

}  // namespace tw
