// Columns that say nothing of their rows, or nothing of themselves.
#include "advice/checks.hpp"

namespace tw {

void findConstantColumns(Review& review) {
  const Subjects constant =
      review.features([](const Subject& each) { return each.hasOneValue() && each.known() >= 3; });
  review.addDrop(
      {.code = "constant_column",
       .title = say("Drop {}, with one value", inBrief(constant)),
       .message = say("The value never changes in {}, so it tells no rows apart.",
                      withEvidence(constant, [](const Subject& each) { return inQuotes(each.values.text(0)); }))},
      constant);
}

void findIds(Review& review) {
  const bool forModel = review.target() != nullptr;
  const Subjects ids = review.columns([&](const Subject& each) { return each.isId(forModel); });
  const auto examples = [](const Subject& each) {
    return say("{}, {}…", inQuotes(each.values.text(0)), inQuotes(each.values.text(1)));
  };
  review.addDrop(
      {.code = "id_column",
       .title = say("Drop {}, which only {} rows", inBrief(ids), ids.size() == 1 ? "identifies" : "identify"),
       .message = say(
           "The values of {} name rows and do not describe them. {}", withEvidence(ids, examples),
           forModel ? "A model could only learn them by heart." : "Keep them if you need to join or look up rows.")},
      ids);
}

void findUnnamedColumns(Review& review) {
  const Subjects unnamed = review.columns([](const Subject& each) { return each.isUnnamed() && each.known() > 0; });
  Finding finding{.code = "unnamed_column",
                  .title = say("Name {}", inBrief(unnamed)),
                  .message = say("The file gives no name to {}. Only you know what the values mean: rename with "
                                 "columns.rename.",
                                 withEvidence(unnamed, [](const Subject& each) {
                                   return say("such as {}", inQuotes(each.values.text(0)));
                                 }))};
  const Subjects named = review.columns([](const Subject& each) { return !each.isUnnamed(); });
  const bool spared = review.target() != nullptr && review.target()->isUnnamed();
  if (!named.empty() && !spared) finding.alternatives.push_back({"Drop instead", {{"columns.drop", namesOf(unnamed)}}});
  review.add(std::move(finding), unnamed);
}

}  // namespace tw
