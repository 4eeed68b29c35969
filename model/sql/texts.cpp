#include "model/sql/texts.h"

#include <unicode/uniset.h>

#include <format>

#include "model/sql/regex.h"

namespace rowgate::sql {

namespace {

Term getSpaceLiteral(QueryBuilder& query) {
    if (query.isInline()) return Term(R"(' \t\r\n\u00A0')");
    return query.selectSource(
        query
            .quote(" \t\n\v\f\r\u0085\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008"
                   "\u2009\u200A\u2028\u2029\u202F\u205F\u3000")
            .text,
        "spaces");
}

/// `set` is in ICU UnicodeSet syntax.
std::string toRegexClass(const char* set) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::UnicodeSet characters(icu::UnicodeString::fromUTF8(set), status);
    std::string result = "[";
    for (std::int32_t range = 0; range < characters.getRangeCount(); ++range)
        result +=
            std::format("\\x{{{:X}}}-\\x{{{:X}}}", characters.getRangeStart(range), characters.getRangeEnd(range));
    return result + "]";
}

}  // namespace

Term trimText(QueryBuilder& query, const Term& text) {
    return query.format("btrim($1, $2)", {text, getSpaceLiteral(query)});
}

Term normalizeText(QueryBuilder& query, const Term& text, bool trim) {
    const Term cell = query.bind(text);
    if (!query.isSpark()) {
        // Fast path: most cells are already normalized, and testing that is cheaper than normalizing.
        return query.format(trim ? "CASE WHEN $1 AND ascii($2) > 32 AND ascii(right($2, 1)) > 32 THEN $2\n      ELSE "
                                   "normalize(btrim($2, $3)) END COLLATE \"C\""
                                 : "CASE WHEN $1 THEN $2 ELSE normalize($2) END COLLATE \"C\"",
                            {query.isAscii(cell), cell, getSpaceLiteral(query)});
    }
    Term trimmedCell = trim ? trimText(query, cell) : cell;
    if (query.isInline()) return trimmedCell;
    static const std::string unsupported = toRegexClass("[[:^NFC_QC=Y:]-[\\u2000\\u2001]]") + "|" +
                                           toRegexClass("[:^ccc=0:]") + "{2}|\\S[\\x{2000}\\x{2001}]";
    const Term regex =
        query.selectSource(query.quote(translateRegex(query.getTarget(), unsupported, true)).text, "not_nfc");
    query.addLimitCheck(query.format("NOT $1 AND $2 RLIKE $3", {query.isAscii(cell), trim ? trimmedCell : cell, regex}),
                        Message::tr("A cell has combining marks, and Spark cannot normalize text to Unicode NFC."));
    return trimmedCell;
}

Term convertTextCase(QueryBuilder& query, const Term& text, LetterCase letterCase) {
    // Excludes letters that every engine maps one-to-one, and caseless scripts.
    constexpr std::string_view unsupported =
        R"([^\x00-\x{B4}\x{B6}-\x{12F}\x{132}-\x{148}\x{14A}-\x{17E}\x{1A0}\x{1A1}\x{1AF}\x{1B0}\x{218}-\x{21B})"
        R"(\x{400}-\x{45F}\x{490}\x{491}\x{590}-\x{109F}\x{1EA0}-\x{1EF9}\x{2000}-\x{20CF}\x{3000}-\x{9FFF})"
        R"(\x{AC00}-\x{D7A3}\x{1F000}-\x{1FAFF}])";
    Term cell = query.bind(text);
    query.addLimitCheck(query.matchRegex(cell, unsupported, true),
                        Message::tr("A cell has a letter whose upper and lower case differ between engines."));
    if (letterCase != LetterCase::Lower) cell = query.format("replace($1, 'ß', 'ss')", {cell});
    return query.format("$1($2 COLLATE \"und-x-icu\") COLLATE \"C\"", "$1($2)",
                        {Term(letterCase == LetterCase::Upper ? "upper" : "lower"), cell});
}

}  // namespace rowgate::sql
