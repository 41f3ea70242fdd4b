// What a grid shows of a table.
#include "views/view.hpp"

#include "call.hpp"
#include "views/history.hpp"

namespace tw {
namespace {

const View& viewOf(const Call& call) { return call.resource<View>("view", "view"); }

void makeView(Call& call) {
  const ViewSettings settings{.onlyChanged = call.get("onlyChanged", false),
                              .filters = call.get<std::vector<Filter>>("filters", {}),
                              .search = call.get<std::string>("search", {}),
                              .sort = call.get<std::vector<ViewOrder>>("sort", {})};
  call.reply(
      call.keep("view", View(Diff(call.table(call.has("before") ? "before" : "table"), call.table()), settings)));
}

void describe(Call& call) {
  const View& view = viewOf(call);
  call.reply("rowCount", view.rowCount());
  call.reply("columns", view.columns());
  call.reply("formula", view.formula());
}

void window(Call& call) {
  const View& view = viewOf(call);
  call.reply(view.window({call.get<Row>("row"), call.get<Row>("rowCount")},
                         {call.get<Row>("column", 0), call.get<Row>("columnCount", view.columns().size())}));
}

void cellHistory(Call& call) {
  call.reply(historyOf(call.tables("tables"), call.get<RowId>("row"), call.get<std::string>("column")));
}

void findRow(Call& call) { call.reply(rowWithId(call.table().lineage(), call.get<RowId>("id"))); }

const Operations operations{
    {"view", {"table", "before", "onlyChanged", "filters", "search", "sort"}, makeView},
    {"view.describe", {"view"}, describe},
    {"view.window", {"view", "row", "rowCount", "column", "columnCount"}, window},
    {"view.toTable", {"view"}, [](Call& call) { call.reply(call.keep(viewOf(call).toTable())); }},
    {"findRow", {"table", "id"}, findRow},
    {"cellHistory", {"tables", "row", "column"}, cellHistory},
};

}  // namespace
}  // namespace tw
