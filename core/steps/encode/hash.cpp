#include "models/feature_hash.hpp"
#include "steps/encode/encoder.hpp"
#include "steps/listing.hpp"
#include "table/texts.hpp"

namespace tw {

struct HashEncode : Step {
  static constexpr StepInfo info{
      .name = "encode.hash",
      .title = "Hash into buckets",
      .help =
          "Adds +1 or -1 for each value, or for each of its words, to one of a fixed number of columns <column>_0, "
          "<column>_1... It learns nothing, so it suits ids, free text and categories that keep changing, and "
          "the recipe holds none of them.",
      .keywords = "hashing trick, feature hashing, bag of words, vectorize, text, high cardinality",
      .example = R"({"columns": ["name"], "buckets": 8, "words": true})",
      .reference = "scikit-learn FeatureHasher, and HashingVectorizer(norm=None) for words",
      .differences = "A missing value gives missing cells.",
      .takes = categoryColumns,
      .learns = false,
  };

  std::uint32_t buckets = 32;
  bool words = false;
  std::vector<std::string> names;  ///< Those of the first column's buckets, then those of the next.

  void options(Options& option) override {
    option("buckets", buckets, "The columns made of each. With more, fewer values share one.").atLeast(1);
    option("words", words, "Hash each word of two or more characters, in lower case, and not the whole value.");
  }

  void state(Archive& archive) override {
    archive("names", names);
    archive.require(names.size() == std::uint64_t{buckets} * columns.size() && allDiffer(names),
                    "a name for each bucket");
  }

  void learn(const Table& table, Run& /*run*/) override {
    requireRoomForColumns(table, 1.0 * buckets * columns.size(), 1,
                          say("{} for {}", counted(buckets, "bucket"), counted(columns.size(), "column")),
                          "Use fewer buckets.");
    FreshNames fresh(table);
    for (const std::string& name : columns) {
      for (std::uint32_t bucket = 0; bucket < buckets; ++bucket)
        names.push_back(fresh.claim(say("{}_{}", name, bucket)));
    }
  }

  Table apply(const Table& table, Run& run) const override {
    TableEdit edit(table);
    for (std::size_t index = 0; index < columns.size(); ++index) {
      const Field& field = table.field(columns[index]);
      const DistinctCells distinct(field.cells, CategoryOrder::firstSeen);
      replaceColumn(edit, field, std::span(names).subspan(index * buckets, buckets),
                    distinct.spread(hashIntoBuckets(asText(distinct.cells()), buckets, words)));
    }
    run.summarise("Hashed the {} of {} into {} each.", words ? "words" : "values", listedColumns(columns.names()),
                  counted(buckets, "column"));
    return std::move(edit).finish();
  }
};

template StepType defineStep<HashEncode>();

}  // namespace tw
