// JSON in full, for the few files that look inside it. They include this, and never nlohmann's header itself.
#pragma once

// A value whose allocation failed has a type and no content. Its destructor copes with that, but asserts against it.
#define JSON_ASSERT(condition)  // NOLINT(cppcoreguidelines-macro-usage)

#include <nlohmann/json.hpp>

#include "base/json.hpp"

/// nlohmann frees nested values through a stack that it allocates, which ends the program where memory has run out.
/// Ours recurses, as it may: `parseJson` bounds the depth.
template <>
void tw::Json::json_value::destroy(value_t type);
