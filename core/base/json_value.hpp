// JSON in full, for the few files that look inside it. They include this, and never nlohmann's header itself.
#pragma once

// A value whose allocation failed has a type and no content. Its destructor copes with that, but asserts against it.
#define JSON_ASSERT(condition)

#include <concepts>
#include <nlohmann/json.hpp>

#include "base/json.hpp"

/// nlohmann frees nested values through a stack that it allocates, which ends the program where memory has run out.
/// Ours recurses, as it may: `parseJson` bounds the depth.
template <>
void tw::Json::json_value::destroy(value_t type);

namespace tw {

/// nlohmann's own copies the text, though it is `noexcept`. Compare with `get_ref<const std::string&>()`.
template <std::same_as<Json> Value>
bool operator==(const Value& value, const char* text) = delete;

}  // namespace tw
