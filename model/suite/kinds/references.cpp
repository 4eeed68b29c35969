#include "model/suite/kinds/kinds.h"

namespace rowgate::kinds {

namespace {

LoweredTest lowerReferences(const TestDefinition& test) {
    const Settings& settings = test.settings;
    LookupUse use = test.resolveLookup("table", "table_columns", test.columns);
    const std::vector<std::string> keys = use.columns;
    const std::vector<std::string> filled = settings.getList("filled");
    use.columns.append_range(filled);
    const Message sentence =
        filled.empty() ? Message::tr("%1 must be in %2 (%3)") : Message::tr("%1 must be in %2 (%3), with %4 filled");
    return {sentence.arg(test.joinColumnNames()).arg(settings.getText("table")).arg(join(keys)).arg(join(filled)),
            ReferenceRule{settings.getFlag("allow_nulls")},
            {std::move(use)}};
}

}  // namespace

TestKind createReferencesKind() {
    return {"references",
            Message::tr("Found in another table"),
            true,
            {getColumnListParameter(),
             getLookupParameter("table", Message::tr("Other table"), true),
             {"table_columns", Shape::LookupColumns, Message::tr("Its key, in the same order")},
             {"filled", Shape::LookupColumns, Message::tr("Its columns that must be filled")},
             {"allow_nulls", Shape::Flag, Message::tr("Pass a key that has an empty part")}},
            lowerReferences};
}

}  // namespace rowgate::kinds
