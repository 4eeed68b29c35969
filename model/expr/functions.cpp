#include "model/expr/functions.h"

#include <algorithm>
#include <ranges>

#include "model/expr/builder.h"

namespace rowgate {
namespace {

/// Skips only empty arguments: an unreadable cell is not null.
void coalesce(CallContext& call) {
    for (std::size_t row = 0; row < call.output.size(); ++row) {
        const auto nonEmpty =
            std::find_if(call.arguments.begin(), call.arguments.end() - 1,
                         [&](const Vector* argument) { return argument->state[row] != State::Empty; });
        call.output.copyRow(row, **nonEmpty, call.node.type);
    }
}

template <bool Greatest>
void selectExtremum(const CallContext& call) {
    const auto less = [&](const Vector* left, const Vector* right) {
        if (Greatest) std::swap(left, right);
        return call.node.type == Type::Text ? left->text[call.row] < right->text[call.row]
                                            : left->number[call.row] < right->number[call.row];
    };
    call.output.copyRow(call.row, **std::ranges::min_element(call.arguments, less), call.node.type);
}

}  // namespace

FunctionSignature::FunctionSignature(std::string_view nameList, std::string_view typeCodes,
                                     std::string_view parameterNames)
    : parameters(typeCodes.substr(0, typeCodes.find_first_of("?+"))),
      isLastOptional(typeCodes.ends_with('?')),
      isLastRepeated(typeCodes.ends_with('+')) {
    const bool isInternal = nameList.starts_with('#');
    for (const auto part : std::views::split(nameList, ' ')) {
        const std::string_view name(part);
        const bool isInSpark = !isInternal && name.ends_with('*');
        names.push_back(name.substr(0, name.size() - (isInSpark ? 1 : 0)));
        if (isInSpark) sparkNames.push_back(names.back());
    }
    if (!isInternal) usage.append(names.front()).append("(").append(parameterNames).append(")");
}

void FunctionSignature::checkArity(std::size_t argumentCount) const {
    if (argumentCount + (isLastOptional ? 1 : 0) < parameters.size() ||
        (argumentCount > parameters.size() && !isLastRepeated))
        throw build::TypeError(Message::tr("Write it as %1.").arg(usage));
}

const std::vector<Function>& getAllFunctions() {
    using enum FunctionId;
    static const std::vector<Function> all = [] {
        const std::vector<Function> generic{
            {{"COALESCE* IFNULL* NVL*", "aa+", "value, fallback, …"}, Coalesce, {}, coalesce},
            {{"LEAST MIN", "oo+", "value, value, …"}, Extremum, {}, forEachRow<selectExtremum<false>>},
            {{"GREATEST MAX", "oo+", "value, value, …"}, Extremum, {}, forEachRow<selectExtremum<true>>},
        };
        std::vector<Function> functions = getShorthandFunctions();
        for (const auto& group :
             {generic, getTextFunctions(), getNumberFunctions(), getDateFunctions(), getFormatFunctions()}) {
            functions.append_range(group);
        }
        return functions;
    }();
    return all;
}

const Function* findFunction(std::string_view name) {
    for (const Function& function : getAllFunctions()) {
        if (std::ranges::contains(function.names, name)) return &function;
    }
    return nullptr;
}

}  // namespace rowgate
