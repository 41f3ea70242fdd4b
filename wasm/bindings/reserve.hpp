#pragma once

namespace tw {

/// Throwing `std::bad_alloc` itself takes memory, on each thread that throws, and the program ends if there is none.
/// This sets some aside, as far as it can, and an allocation that fails gives a little of it back.
void keepMemoryForFailing();

}  // namespace tw
