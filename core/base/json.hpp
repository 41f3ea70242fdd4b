// JSON by name only. The few files that look inside one include json_value.hpp; the rest use an Archive.
#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "base/error.hpp"

namespace tw {

using Json = nlohmann::json;

/// Parses untrusted text. A failure is a `fault` whose message starts with `what`: "The recipe".
Json parseJson(std::string_view text, Fault fault, std::string_view what);

std::string jsonText(const Json& json);

}  // namespace tw
