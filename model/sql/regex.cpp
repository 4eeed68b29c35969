#include "model/sql/regex.h"

#include <re2/re2.h>
#include <unicode/utf8.h>

#include <array>
#include <format>
#include <map>
#include <numeric>

#include "model/base/text.h"
#include "model/value/format_inference.h"

namespace rowgate::sql {

namespace {

using Ranges = std::vector<std::pair<int, int>>;

constexpr int maxCodePoint = 0x10FFFF;

const std::string& getAllCodePoints() {
    static const std::string codePoints = [] {
        std::string text;
        for (int character = 0; character <= maxCodePoint; ++character) {
            std::array<std::uint8_t, 4> bytes{};
            std::size_t size = 0;
            // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): inside ICU's macro
            if (!U_IS_SURROGATE(character)) U8_APPEND_UNSAFE(bytes, size, character);
            text.append(reinterpret_cast<const char*>(bytes.data()), size);
        }
        return text;
    }();
    return codePoints;
}

/// The code point ranges that `atom` matches. They are found by running RE2, so they agree with it exactly.
Ranges getMatchedRanges(const std::string& atom, bool asciiOnly) {
    static const RE2 nonAscii(R"([^\x00-\x7F]|\\[pPx0-7]|^\(\?s?i)");
    const bool isUniform = !RE2::PartialMatch(atom, nonAscii);  // Treats all non-ASCII characters alike.
    std::string sample(128, '\0');
    std::ranges::iota(sample, 0);
    sample += asciiOnly ? "" : "\u0080";
    const std::string& text = isUniform || asciiOnly ? sample : getAllCodePoints();
    const RE2 runs("(?:" + atom + ")+");
    Ranges ranges;
    re2::StringPiece run;
    for (std::size_t offset = 0; runs.Match(text, offset, text.size(), RE2::UNANCHORED, &run, 1);) {
        offset = static_cast<std::size_t>(run.data() - text.data()) + run.size();
        std::size_t last = offset - 1;
        while (isContinuationByte(text[last])) --last;
        const bool reachesEnd = offset == text.size() && (!asciiOnly || isUniform);
        ranges.emplace_back(
            decodeFirstCharacter({run.data(), run.size()}).first,
            reachesEnd ? maxCodePoint : decodeFirstCharacter(std::string_view(text).substr(last)).first);
    }
    return ranges;
}

class RegexTranslator {
public:
    RegexTranslator(Target target, std::string_view regex, bool asciiOnly)
        : isSpark_(target == Target::Spark), asciiOnly_(asciiOnly), rest_(regex.data(), regex.size()) {}

    std::string translate() {
        while (!rest_.empty()) {
            if (!parseGroup() && !parseQuantifier() && !parseAnchor()) parseAtom();
        }
        return result_;
    }

    [[nodiscard]] std::string getEndAnchor() const { return isSpark_ ? "\\z" : "$"; }

private:
    struct Flags {
        bool ignoreCase = false;
        bool dotAll = false;
        bool multiline = false;
    };

    bool parseGroup() {
        static const RE2 flagGroup(R"(\(\?([imsU-]*)([:)]))");
        static const RE2 groupStart(R"(\((\?P?<\w+>)?)");
        std::string letters;
        std::string terminator;
        if (RE2::Consume(&rest_, flagGroup, &letters, &terminator)) {
            if (terminator == ":") openGroup(false);
            for (bool isEnabled = true; const char letter : letters) {
                isEnabled = isEnabled && letter != '-';
                if (letter == 'i') flags_.back().ignoreCase = isEnabled;
                if (letter == 's') flags_.back().dotAll = isEnabled;
                if (letter == 'm') flags_.back().multiline = isEnabled;
            }
        } else if (RE2::Consume(&rest_, groupStart, &letters)) {
            openGroup(!letters.empty());
        } else if (rest_[0] == ')' || rest_[0] == '|') {
            if (rest_[0] == ')') flags_.pop_back();
            result_ += rest_[0];
            rest_.remove_prefix(1);
        } else {
            return false;
        }
        return true;
    }

    void openGroup(bool captures) {
        flags_.push_back(flags_.back());
        result_ += captures ? "(" : "(?:";
    }

    bool parseQuantifier() {
        // The lazy modifier is dropped: it does not affect whether the text matches.
        static const RE2 repeat(R"(([*+?]|\{(0|[1-9]\d*)(?:,(0|[1-9]\d*)?)?\})\??)");
        std::string quantifier;
        std::string min;
        std::string max;
        if (!RE2::Consume(&rest_, repeat, &quantifier, &min, &max)) return false;
        if (!isSpark_ && std::stoi("0" + (max.empty() ? min : max)) > 255)
            throw UnsupportedFeatureError(Message::tr("Its regular expressions allow a repeat count of at most 255."));
        result_ += quantifier;
        return true;
    }

    bool parseAnchor() {
        static const RE2 anchor(R"(([$^]|\\[AzbB]))");
        std::string token;
        if (!RE2::Consume(&rest_, anchor, &token)) return false;
        const std::string word = "[0-9A-Z_a-z]";
        if (token == "\\b" || token == "\\B") {
            const std::string differs = token == "\\b" ? "(?!" : "(?=";
            const std::string agrees = token == "\\b" ? "(?=" : "(?!";
            result_ += "(?:(?<=" + word + ")" + differs + word + ")|(?<!" + word + ")" + agrees + word + "))";
        } else if (token == "^" || token == "\\A") {
            result_ += flags_.back().multiline && token == "^" ? "(?:^|(?<=\\n))" : "(?:^)";
        } else {
            result_ += "(?:" + getEndAnchor() + (flags_.back().multiline && token == "$" ? "|(?=\\n))" : ")");
        }
        return true;
    }

    void parseAtom() {
        static const RE2 quoted(R"((?s)\\Q(.*?)(?:\\E|\z))");
        static const RE2 atom(
            R"((?s)(\[\^?\]?(?:\[:\^?[a-z]+:\]|\\.|[^\]])*\]|\\[pPx]\{[^}]*\}|\\[pP].|\\x..|\\[0-7]{1,3}|\\?.))");
        std::string text;
        if (RE2::Consume(&rest_, quoted, &text)) {
            for (std::string_view rest = text; !rest.empty(); rest.remove_prefix(getCharacterOffset(rest, 1)))
                appendAtom(escapeRegex(rest.substr(0, getCharacterOffset(rest, 1))));
            return;
        }
        RE2::Consume(&rest_, atom, &text);
        if (text == "\\C")
            throw UnsupportedFeatureError(Message::tr("Its regular expressions cannot match single bytes."));
        appendAtom(text);
    }

    void appendAtom(const std::string& atom) {
        const Flags flags = flags_.back();
        if (!flags.ignoreCase && countCharacters(atom) == 1 && atom != ".") {
            result_ += formatClass(decodeFirstCharacter(atom).first);
            return;
        }
        static std::mutex mutex;
        static std::map<std::pair<std::string, bool>, Ranges> cache;
        const std::string pattern =
            std::string("(?") + (flags.dotAll ? "s" : "") + (flags.ignoreCase ? "i" : "") + ":" + atom + ")";
        const std::scoped_lock lock(mutex);
        const auto [entry, isNew] = cache.try_emplace({pattern, asciiOnly_});
        if (isNew) entry->second = getMatchedRanges(pattern, asciiOnly_);
        result_ += formatClass(entry->second);
    }

    [[nodiscard]] std::string formatClass(int character) const {
        const auto byte = static_cast<char>(character);
        if (character >= ' ' && character < 0x7F)
            return std::string(std::string_view(R"(\^$.|?*+()[]{}-&)").contains(byte) ? 1 : 0, '\\') + byte;
        if (character > 0xFFFF)
            return isSpark_ ? std::format("\\x{{{:X}}}", character) : std::format("\\U{:08X}", character);
        return std::format("\\u{:04X}", character);
    }

    [[nodiscard]] std::string formatClass(Ranges ranges) const {
        if (ranges.size() == 1 && ranges[0].first == ranges[0].second) return formatClass(ranges[0].first);
        if (ranges == Ranges{{0, maxCodePoint}}) return isSpark_ ? "(?s:.)" : ".";
        const bool isNegated = ranges.empty() || ranges.back().second == maxCodePoint;
        if (isNegated) {
            Ranges gaps;
            int next = 0;
            for (const auto& [first, last] : ranges) {
                if (first > next) gaps.emplace_back(next, first - 1);
                next = last + 1;
            }
            ranges = ranges.empty() ? Ranges{{0, maxCodePoint}} : gaps;
        }
        std::string result = isNegated ? "[^" : "[";
        for (const auto& [first, last] : ranges)
            result.append(formatClass(first)).append(first == last ? "" : "-" + formatClass(last));
        return result + "]";
    }

    bool isSpark_;
    bool asciiOnly_;
    re2::StringPiece rest_;
    std::vector<Flags> flags_{1};
    std::string result_;
};

}  // namespace

std::string translateRegex(Target target, std::string_view regex, bool isPartial, bool asciiOnly) {
    RegexTranslator translator(target, regex, asciiOnly);
    std::string body = translator.translate();
    if (isPartial) return body;
    return "^" + (!body.contains('|') ? body : "(?:" + body + ")") + translator.getEndAnchor();
}

std::string escapeRegex(std::string_view text) {
    return RE2::QuoteMeta({text.data(), text.size()});
}

}  // namespace rowgate::sql
