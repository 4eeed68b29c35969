#pragma once

#include <functional>

#include "model/base/message.h"
#include "model/sql/literals.h"

namespace rowgate::interop {

using sql::UnsupportedFeatureError;

struct ConversionWarning {
    bool isOmitted;                  // If false, the rules were converted with slightly different semantics.
    std::vector<std::string> names;  // The affected rules. Empty means all.
    Message reason;

    [[nodiscard]] Message toMessage() const;
};

/// `text` includes the warnings too, if its format allows.
struct ConvertedSuite {
    std::string text;
    std::vector<ConversionWarning> warnings;
};

/// Records every rule that a conversion omits or changes.
class ConversionReport {
public:
    /// Runs `callback` for one rule. On `UnsupportedFeatureError` or a JSON error, omits it and returns the reason.
    Message convertRule(const std::string& name, const std::function<void()>& callback);
    /// Applies to the current rule, or to all rules outside `convertRule`.
    void addDifference(const Message& difference) { pending_.push_back(difference); }
    void addDifference(const std::string& name, const Message& difference) { addWarning(false, name, difference); }
    void addOmission(const std::string& name, const Message& reason) { addWarning(true, name, reason); }

    [[nodiscard]] std::vector<ConversionWarning> getWarnings() const;
    [[nodiscard]] std::vector<std::string> formatLines() const;
    /// The warnings as a YAML or Python comment.
    [[nodiscard]] std::string formatComment() const;

    /// Throws `ErrorListException` with the omissions if `count` is 0.
    void requireConvertedRules(const std::string& file, std::size_t count) const;

private:
    void addWarning(bool isOmitted, const std::string& name, const Message& reason);

    std::vector<ConversionWarning> warnings_;
    std::vector<Message> pending_;
};

}  // namespace rowgate::interop
