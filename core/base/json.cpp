#include "base/json.hpp"

#include "base/json_value.hpp"
#include "base/limits.hpp"

template <>
void tw::Json::json_value::destroy(value_t type) {
  if (type == value_t::object) delete object;
  if (type == value_t::array) delete array;
  if (type == value_t::string) delete string;
  if (type == value_t::binary) delete binary;
}

namespace tw {
namespace {

// Copying, printing and freeing JSON recurse, so depth is bounded before anything is built. The parser's own callback
// could do it, but makes arrays of objects quadratic.
bool nestsTooDeeply(std::string_view text) {
  std::size_t depth = 0;
  bool inString = false;
  for (std::size_t i = 0; i < text.size() && depth <= limits::jsonDepth; ++i) {
    const char c = text[i];
    if (inString && c == '\\') ++i;
    if (c == '"') inString = !inString;
    if (!inString && (c == '[' || c == '{')) ++depth;
    if (!inString && (c == ']' || c == '}') && depth > 0) --depth;
  }
  return depth > limits::jsonDepth;
}

}  // namespace

Json parseJson(std::string_view text, Fault fault, std::string_view what) {
  if (nestsTooDeeply(text)) fail(fault, "{} nests more than {} levels deep.", what, limits::jsonDepth);
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    if (error.byte > text.size()) fail(fault, "{} is not valid JSON: it ends too early. Was it cut off?", what);
    fail(fault, "{} is not valid JSON: look at byte {}.", what, error.byte);
  } catch (const Json::out_of_range&) {
    fail(fault, "{} holds a number that is too large.", what);
  }
}

std::string jsonText(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

}  // namespace tw
