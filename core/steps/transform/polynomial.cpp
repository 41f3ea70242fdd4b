#include <algorithm>

#include "base/progress.hpp"
#include "steps/listing.hpp"
#include "steps/new_columns.hpp"
#include "steps/number_columns.hpp"
#include "steps/step.hpp"
#include "table/splice.hpp"

namespace tw {

struct Polynomial : Step {
  static constexpr StepInfo info{
      .name = "transform.polynomial",
      .title = "Add powers and interactions",
      .help =
          "Adds the products of the columns, such as a^2 and a*b, so that a linear model can follow curves and "
          "joint effects. Their number grows fast: name a few columns.",
      .keywords = "polynomial features, cross terms, quadratic, product",
      .example = R"({"columns": ["age", "visits"]})",
      .reference = "scikit-learn PolynomialFeatures",
      .differences = "It adds no column of ones, and a missing value gives missing products.",
      .takes = numberFeatures,
      .learns = false,
      .inverts = true,
  };

  /// An earlier term times a column. The first terms are the columns themselves.
  struct Term {
    std::size_t earlier = 0;
    std::size_t column = 0;
    std::size_t degree = 1;
  };

  std::uint32_t degree = 2;
  bool interactionsOnly = false;
  std::vector<std::string> names;  ///< Of the terms past the columns.
  std::vector<Term> terms;

  void options(Options& option) override {
    option("degree", degree, "The most factors in a product.").between(1, 100);
    option("interactionsOnly", interactionsOnly, "Leave out products in which a column stands twice.");
  }

  void state(Archive& archive) override {
    archive("names", names);
    archive.require(static_cast<double>(names.size()) == productCount() && allDiffer(names), "a name for each product");
    if (archive.loads()) listTerms();
  }

  double productCount() const {
    const auto width = static_cast<double>(columns.size());
    double ofDegree = width;
    double count = 0;
    for (std::uint32_t factors = 1; factors < degree; ++factors) {
      ofDegree = ofDegree * std::max(0.0, interactionsOnly ? width - factors : width + factors) / (factors + 1);
      count += ofDegree;
    }
    return count;
  }

  void listTerms() {
    for (std::size_t column = 0; column < columns.size(); ++column) terms.push_back({.column = column});
    for (std::size_t earlier = 0; earlier < terms.size() && terms[earlier].degree < degree; ++earlier) {
      const Term term = terms[earlier];
      for (std::size_t column = term.column + (interactionsOnly ? 1 : 0); column < columns.size(); ++column) {
        terms.push_back({.earlier = earlier, .column = column, .degree = term.degree + 1});
      }
    }
  }

  /// "a^2*b".
  std::string spell(std::size_t index) const {
    const std::size_t column = terms[index].column;
    std::size_t power = 0;
    std::size_t rest = index;
    for (; power < terms[index].degree && terms[rest].column == column; ++power) rest = terms[rest].earlier;
    const std::string factor = power > 1 ? say("{}^{}", columns[column], power) : columns[column];
    return power < terms[index].degree ? say("{}*{}", spell(rest), factor) : factor;
  }

  void learn(const Table& table, Run& /*run*/) override {
    requireRoomForColumns(table, productCount(), sizeof(double),
                          say("the products of {} up to degree {}", counted(columns.size(), "column"), degree),
                          "Name fewer columns, or lower the degree.");
    listTerms();
    FreshNames fresh(table);
    for (std::size_t index = columns.size(); index < terms.size(); ++index) names.push_back(fresh.claim(spell(index)));
  }

  static Column product(const Column& first, const Column& second) {
    return finiteNumbers(first, [&](std::size_t begin, std::span<double> values) {
      second.scan(begin, begin + values.size(), [&](std::size_t row, std::span<double> factors) {
        for (std::size_t i = 0; i < factors.size(); ++i) values[row - begin + i] *= factors[i];
      });
    });
  }

  Table apply(const Table& table, Run& run) const override {
    requireRoomForColumns(table, names.size(), sizeof(double), "the products", "Apply it to fewer rows.");
    std::vector<Column> cells = table.columns(columns.names());
    TableEdit edit(table);
    for (const std::string& name : names) {
      reportProgress(static_cast<double>(cells.size()) / static_cast<double>(terms.size()));
      const Term& term = terms[cells.size()];
      cells.push_back(product(cells[term.earlier], cells[term.column]));
      if (cells.back().missingCount() > 0) {
        const Field factor{.name = columns[term.column],
                           .cells = erase(cells[term.column], cells[term.earlier].missingRows())};
        reportLostCells(table, factor, cells.back(), {.wayOut = "Scale the values down first."}, run);
      }
      edit.insertAfter(columns.names().back(), {.name = name, .cells = cells.back()});
    }
    run.summarise("Added {} of {}.", counted(names.size(), "product"), listedColumns(columns.names()));
    return std::move(edit).finish();
  }

  Table invert(const Table& table) const override {
    TableEdit edit(table);
    for (const std::string& name : names) {
      if (table.find(name)) edit.drop(name);
    }
    return std::move(edit).finish();
  }
};

template StepType defineStep<Polynomial>();

}  // namespace tw
