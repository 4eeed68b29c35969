#include "tests/support/workbook.h"

#include <zip.h>

namespace rowgate::test {

Path writeZip(const Path& path, const std::map<std::string, std::string>& parts) {
    zip_t* archive = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [name, bytes] : parts) {
        const zip_int64_t index =
            zip_file_add(archive, name.c_str(), zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0);
        zip_set_file_compression(archive, index, ZIP_CM_DEFLATE, 1);
    }
    zip_close(archive);
    return path;
}

std::map<std::string, std::string> makeWorkbookParts(const std::string& rows, const std::string& properties) {
    const auto makeRelationship = [](const std::string& id, const std::string& type, const std::string& target) {
        return "<Relationship Id='" + id + "' Type='x/" + type + "' Target='" + target + "'/>";
    };
    const auto makeSheet = [](const std::string& data) {
        return "<worksheet><dimension ref='A1'/><sheetData>" + data + "</sheetData></worksheet>";
    };
    return {{"_rels/.rels",
             "<Relationships>" + makeRelationship("a", "officeDocument", "xl/workbook.xml") + "</Relationships>"},
            {"xl/_rels/workbook.xml.rels",
             "<Relationships>" + makeRelationship("1", "worksheet", "old.xml") +
                 makeRelationship("2", "worksheet", "/xl/new.xml") + makeRelationship("3", "styles", "styles.xml") +
                 makeRelationship("4", "sharedStrings", "strings.xml") + "</Relationships>"},
            {"xl/workbook.xml", "<workbook><workbookPr " + properties +
                                    "/><sheets><sheet name='Old' state='hidden' r:id='1'/><sheet name='New' "
                                    "r:id='2'/></sheets></workbook>"},
            {"xl/styles.xml",
             "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='0 &quot;days&quot;'/></numFmts><cellXfs><xf "
             "numFmtId='0'/><xf numFmtId='14'/><xf numFmtId='164'/><xf numFmtId='21'/><xf "
             "numFmtId='22'/></cellXfs></styleSheet>"},
            {"xl/strings.xml",
             "<sst><si><r><t xml:space='preserve'>rich "
             "</t></r><r><rPr><b/></rPr><t>a,b</t></r><rPh><t>no</t></rPh></si></sst>"},
            {"xl/old.xml", makeSheet("<row><c t='inlineStr'><is><t>was</t></is></c></row><row><c><v>1</v></c></row>")},
            {"xl/new.xml", makeSheet(rows)}};
}

}  // namespace rowgate::test
