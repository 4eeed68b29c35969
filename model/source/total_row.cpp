#include "model/source/total_row.h"

#include <re2/re2.h>

#include <algorithm>

#include "model/base/text.h"

namespace rowgate {

bool isLabelledTotal(const Row& row) {
    static const RE2 label(
        "(grand |sub[- ]?|overall )?(totals?|totale|totaal|totalt|totaux|sum|summe|summa|suma|somme|gesamt|gesamtsumme|"
        "insgesamt|endsumme|razem|итого|всего|tổng|tổng cộng|tổng số|cộng|合计|合計|总计|總計|합계)"
        "( (general|général|geral|all|result|rows|records|amount|sales))?( ?[:(=].*| [0-9 .,]+( rows| records)?)?");
    std::size_t filledCount = 0;
    for (const std::string& cell : row.cells) {
        const std::string key = toNameKey(cell);
        if (key.empty()) continue;
        if (RE2::FullMatch(key, label)) return true;
        // After an id, a word such as "Total" is a name, not a label.
        if (++filledCount == 2 || std::ranges::any_of(key, isDigit)) break;
    }
    return false;
}

bool looksLikeTotal(const Row& row) {
    static const RE2 blankOrNumber(R"([\s\pZ\p{Sc}\d.,'’()+\-−%]*)");
    return isLabelledTotal(row) ||
           (trimWhitespace(row.cells.front()).empty() && std::ranges::all_of(row.cells, [](const std::string& cell) {
                return RE2::FullMatch(cell, blankOrNumber);
            }));
}

}  // namespace rowgate
