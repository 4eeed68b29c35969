#pragma once

#include "model/interop/export_common.h"
#include "model/interop/external_file.h"
#include "model/interop/suite_builder.h"

namespace rowgate::interop {

struct Importer {
    bool (*canImport)(const Json& content);
    std::vector<std::string> (*listSources)(const Json& content);
    void (*importRules)(const Json& content, const std::string& source, SuiteBuilder& builder);
};

Importer getGxImporter();
Importer getLhpImporter();
Importer getTableSchemaImporter();

std::string exportGx(const LoadedSuite& loaded, ConversionReport& report);
std::string exportLegacyGx(const LoadedSuite& loaded, ConversionReport& report);
std::string exportCheckpoint(const LoadedSuite& loaded, ConversionReport& report);
std::string exportLhp(const LoadedSuite& loaded, ConversionReport& report);
std::string exportLhpExpectations(const LoadedSuite& loaded, ConversionReport& report);
std::string exportDlt(const LoadedSuite& loaded, ConversionReport& report);
std::string exportTableSchema(const LoadedSuite& loaded, ConversionReport& report);

/// For Great Expectations 1.x. `forCheckpoint` includes what only the checkpoint script can check.
Json buildGxSuite(const LoadedSuite& loaded, ConversionReport& report, bool forCheckpoint);

}  // namespace rowgate::interop
