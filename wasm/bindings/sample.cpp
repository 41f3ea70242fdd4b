// A random sample of a stream's batches.
#include "call.hpp"
#include "csv/steadiness.hpp"
#include "table/reservoir.hpp"

namespace tw {
namespace {

Reservoir& reservoirOf(const Call& call) { return call.resource<Reservoir>("sample", "sample"); }

void open(Call& call) {
  const auto rows = call.get<Row>("rows");
  if (rows == 0) fail(Fault::badOption, "A sample must have at least one row.");
  call.reply(call.keep("sample", Reservoir(rows, call.get<std::uint64_t>("seed", 0))));
}

void add(Call& call) {
  requireSteady(call.table(), [](const std::string&) { return true; });
  reservoirOf(call).add(call.table());
}

const Operations operations{
    {"sample.open", {"rows", "seed"}, open},
    {"sample.add", {"sample", "table"}, add},
    {"sample.finish", {"sample"}, [](Call& call) { call.reply(call.keep(reservoirOf(call).finish())); }},
};

}  // namespace
}  // namespace tw
