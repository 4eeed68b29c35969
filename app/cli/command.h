#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "model/base/progress.h"
#include "model/interop/conversion_report.h"
#include "model/service/job.h"
#include "model/source/read_options.h"
#include "model/suite/overrides.h"
#include "model/suite/yaml_node.h"

namespace rowgate::cli {

enum class ExitCode : std::uint8_t { Success = 0, Blocked = 1, Error = 2 };

/// An option or, if `name` has no dashes, a positional argument. `value` receives the parsed value.
struct Argument {
    std::string name;
    Message help;
    std::variant<bool*, std::string*, std::optional<std::uint32_t>*, std::vector<std::string>*> value;
    bool required = false;
    std::string needs{};
    std::string excludes{};
};

/// A subcommand. `execute` is called after its arguments are parsed.
class Command {
public:
    virtual ~Command() = default;
    [[nodiscard]] virtual std::string getCommandName() const = 0;
    [[nodiscard]] virtual Message getHelp() const = 0;
    virtual std::vector<Argument> getArguments() = 0;
    virtual ExitCode execute(Progress& progress) = 0;
};

std::unique_ptr<Command> createRunCommand();
std::unique_ptr<Command> createPreviewCommand();
std::unique_ptr<Command> createProfileCommand();
std::unique_ptr<Command> createInspectCommand();
std::unique_ptr<Command> createSuggestCommand();
std::unique_ptr<Command> createLintCommand();
std::unique_ptr<Command> createPlanCommand();
std::unique_ptr<Command> createSchemaCommand();
std::unique_ptr<Command> createVerifyCommand();
std::unique_ptr<Command> createHistoryCommand();

std::unique_ptr<Command> createRecheckCommand();
std::unique_ptr<Command> createMaskCommand();
std::unique_ptr<Command> createExportCommand();
std::unique_ptr<Command> createImportCommand();

/// Prints the text to standard output and the warnings to standard error.
ExitCode printConverted(const interop::ConvertedSuite& converted, bool isStrict);

/// Throws if `value` is not in `choices`.
std::size_t getChoiceIndex(const std::string& value, const std::vector<std::string>& choices);

/// Throws if `code` is not a supported language.
const Language& getLanguage(const std::string& code);
/// Returns `path`, or the suite's table if `path` is empty. Throws if both are empty.
Path selectTablePath(const Suite& suite, const std::string& path);

class SaveArguments {
public:
    std::vector<Argument> appendTo(std::vector<Argument> arguments);
    [[nodiscard]] SaveOptions getSaveOptions(const Path& suite) const;
    [[nodiscard]] ExitCode getExitCode(Verdict verdict) const;

    bool json = false;

private:
    SaveOptions options_;
    std::string outputDirectory_;
    std::string report_;
    std::string language_;
    std::string junit_;
    std::string history_;
    bool noHistory_ = false;
    bool strict_ = false;
};

/// Options that override the suite for one invocation.
class SuiteArguments {
public:
    std::vector<Argument> appendTo(std::vector<Argument> arguments);
    [[nodiscard]] Overrides getOverrides() const;

    std::vector<std::string> params;  // Each `NAME=VALUE`.

private:
    std::vector<std::string> lookups_;
    Overrides overrides_;
};

class ReadArguments {
public:
    std::vector<Argument> appendTo(std::vector<Argument> arguments);

    /// Returns `options` with the command-line values overriding them.
    [[nodiscard]] ReadOptions applyTo(ReadOptions options = {}) const;

    /// Returns the options as a suite's `read` section.
    [[nodiscard]] YamlNode toYaml() const;

private:
    std::string delimiter_;
    std::string encoding_;
    std::string sheet_;
    std::string query_;
    std::optional<std::uint32_t> headerRow_;
};

}  // namespace rowgate::cli
