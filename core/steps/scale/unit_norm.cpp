#include "models/unit_norm.hpp"

#include "steps/listing.hpp"
#include "steps/number_columns.hpp"
#include "steps/step.hpp"

namespace tw {

struct UnitNormScale : Step {
  static constexpr StepInfo info{
      .name = "scale.unitNorm",
      .title = "Scale each row to length 1",
      .help =
          "Divides the cells of each row by their joint length, so that only their proportions remain. For word "
          "counts and cosine similarity. A row of zeros stays.",
      .keywords = "normalize rows, normalise, l2, l1, unit vector, cosine",
      .example = R"({"columns": ["visits", "spend"]})",
      .reference = "scikit-learn Normalizer",
      .differences = "A missing cell stays missing, and the length is that of the others.",
      .takes = numberFeatures,
      .learns = false,
  };

  Norm norm = Norm::l2;

  void options(Options& option) override {
    option("norm", norm, "The length: the root of the sum of squares, the sum of sizes, or the largest size.");
  }

  Table apply(const Table& table, Run& run) const override {
    std::vector<Column> scaled = withUnitNorm(table.columns(columns.names()), norm);
    TableEdit edit(table);
    for (std::size_t index = 0; index < columns.size(); ++index) {
      run.changed(table.rowCount() - scaled[index].missingCount());
      edit.set(columns[index], std::move(scaled[index]));
    }
    run.summarise("Scaled each row of {} to a length of 1, by the {} norm.", listedColumns(columns.names()),
                  nameOf(norm));
    return std::move(edit).finish();
  }
};

template StepType defineStep<UnitNormScale>();

}  // namespace tw
