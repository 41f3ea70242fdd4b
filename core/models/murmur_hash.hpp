#pragma once

#include <cstdint>
#include <string_view>

namespace tw {

/// Austin Appleby's MurmurHash3, in its 32-bit form with the seed 0.
std::int32_t murmurHash(std::string_view text);

}  // namespace tw
