#pragma once

#include <functional>

#include "model/suite/resolve.h"
#include "model/suite/test_kind.h"

namespace rowgate {

/// State shared by the steps of `loadSuite`. Sections load independently, so that one error does not hide others.
struct LoadContext {
    using ItemReader = std::function<void(const YamlNode&, const ResolvedSuite::Location&)>;

    LoadContext(const YamlNode& source, const Path& path, const Overrides& runOverrides);

    /// Calls `read`, and adds what it throws to `errors`.
    void collectErrors(Origin origin, const std::function<void()>& read, const Path& file = {});
    void forEachItem(const YamlNode& list, Origin::Part part, const ItemReader& read);

    /// The indexes of the columns that `settings` references, in parameter order.
    [[nodiscard]] std::vector<std::size_t> resolveColumns(const Settings& settings,
                                                          std::string_view onlyKey = {}) const;
    /// Throws if one of `columns` is forbidden.
    [[nodiscard]] std::string getColumnsIdentity(const std::vector<std::size_t>& columns,
                                                 const Settings& settings) const;
    [[nodiscard]] Action getTableAction() const { return tierAction == Action::Drop ? Action::Fail : tierAction; }

    const Overrides& overrides;
    ResolvedSuite resolved;
    const YamlNode& root = resolved.root;
    std::vector<SuiteDiagnostic> errors = resolved.errors;
    Suite suite;
    Scope scope;
    Action tierAction = Action::Fail;
};

/// Serializes `node` without `ignoredKeys`, the keys that do not affect which rows fail.
std::string getNodeIdentity(YamlNode node, const std::vector<std::string_view>& ignoredKeys);

/// Reads the `read`, `schema` and `lookups` sections, sets `context.scope`, and adds the tests that the schema implies.
void loadSchema(LoadContext& context);
/// Reads the `fixes` section. Call it before `loadTests`, as a split can make a column sensitive.
void loadFixes(LoadContext& context);
/// Reads the `tests` section, and gives each test a unique name.
void loadTests(LoadContext& context);
/// Throws if the `gate` section is invalid.
void loadGate(LoadContext& context);

}  // namespace rowgate
