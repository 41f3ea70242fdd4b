// Any saved recipe is refused or runs. Random bytes seldom make JSON, so most inputs are read as a step to take the
// example of, and as edits to make in it.
#include <fuzzer/FuzzedDataProvider.h>

#include "base/json_value.hpp"
#include "recipe/registry.hpp"
#include "support/examples.hpp"

using namespace tw;

namespace {

const std::vector<Json>& savedExamples() {
  static const std::vector<Json> all = [] {
    std::vector<Json> saved;
    for (const StepType& type : stepTypes()) {
      saved.push_back(
          Json::parse(recipeText(test::fitExample(*type.info, test::customers().take(rowRange(0, 40))).recipe)));
    }
    return saved;
  }();
  return all;
}

Json& somewhereIn(Json& json, FuzzedDataProvider& input) {
  if (!json.is_structured() || json.empty() || input.ConsumeIntegralInRange(0, 9) == 9) return json;
  return somewhereIn(*std::next(json.begin(), input.ConsumeIntegralInRange<int>(0, static_cast<int>(json.size()) - 1)),
                     input);
}

void edit(Json& saved, FuzzedDataProvider& input) {
  const Json other = somewhereIn(saved, input);
  Json& place = somewhereIn(saved, input);
  switch (input.ConsumeIntegralInRange(0, 6)) {
    case 0:
      place = input.ConsumeIntegralInRange(-2, 100);
      break;
    case 1:
      place = input.PickValueInArray<Json>({nullptr, true, false, 1e308, -1e308, 5e-324, 0.5, 2147483647, "Infinity"});
      break;
    case 2:
      place = input.PickValueInArray({"number", "text", "boolean", "date", "age", "city", "churned", ""});
      break;
    case 3:
      if (place.is_structured() && !place.empty()) place.erase(std::prev(place.end()));
      break;
    case 4:
      if (place.is_array() && !place.empty()) place.push_back(Json(place.front()));
      break;
    case 5:
      place.clear();
      break;
    default:
      place = other;
  }
}

std::string recipeFrom(FuzzedDataProvider& input) {
  const auto example = input.ConsumeIntegralInRange<std::size_t>(0, savedExamples().size());
  if (example == savedExamples().size()) return input.ConsumeRemainingBytesAsString();
  Json saved = savedExamples()[example];
  for (int edits = 0; edits < 4 && input.remaining_bytes() > 0; ++edits) edit(saved["steps"][0], input);
  return saved.dump();
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const Table table = test::customers().take({0, 8, 12, 16, 32});
  FuzzedDataProvider input(data, size);
  const std::string saved = recipeFrom(input);
  try {
    const Recipe recipe = loadRecipe(saved);
    const Table applied = tw::apply(recipe, table).table;
    test::contentsOf(applied);
    test::contentsOf(invert(recipe, applied));
  } catch (const Error&) {
    return 0;
  }
  return 0;
}
