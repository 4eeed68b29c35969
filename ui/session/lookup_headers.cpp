#include "ui/session/lookup_headers.h"

#include <utility>

#include "model/source/table.h"

namespace rowgate::ui {

LookupHeaders::LookupHeaders(const Document& document) : document_(document) {
    connect(&document, &Document::changed, this, &LookupHeaders::syncWithDocument);
}

std::vector<std::string> LookupHeaders::getColumnNames(const std::string& lookup) const {
    return names_.contains(lookup) ? names_.at(lookup) : std::vector<std::string>();
}

void LookupHeaders::syncWithDocument() {
    std::string requested;
    for (const Lookup& lookup : document_.getSuite().lookups)
        requested.append(lookup.name).append(lookup.table.string()).append(lookup.identity);
    if (std::exchange(cacheKey_, requested) == requested) return;
    readJob_.start(
        [lookups = document_.getSuite().lookups](Progress& progress) {
            Names names;
            for (const Lookup& lookup : lookups) {
                // Errors are ignored because the run reports an unreadable lookup.
                const Layout layout = tryInvoke([&] {
                                          return Table(lookup.table, lookup.read, progress).getLayout();
                                      }).value_or(Layout());
                for (std::size_t position = 0; position < layout.getWidth(); ++position)
                    names[lookup.name].push_back(layout.getName(position));
            }
            return names;
        },
        [this](const Result<Names>& names) {
            names_ = names.value_or(Names());
            emit changed();
        });
}

}  // namespace rowgate::ui
