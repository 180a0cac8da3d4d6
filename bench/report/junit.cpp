#include <sstream>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "bench/report/exports.hpp"
#include "bench/report/terminal.hpp"

namespace ladder {

std::string junit_xml(const std::vector<Grade>& grades) {
  pugi::xml_document document;
  pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
  suite.append_attribute("name") = "ladder check";
  suite.append_attribute("tests") = grades.size();
  suite.append_attribute("failures") =
      std::ranges::count_if(grades, [](const Grade& grade) { return !grade.outcome.ok(); });
  suite.append_attribute("errors") = 0;
  for (const Grade& grade : grades) {
    pugi::xml_node test = suite.append_child("testcase");
    test.append_attribute("classname") = "ladder.check";
    test.append_attribute("name") = grade.name.c_str();
    test.append_attribute("time") = fmt::format("{:.3f}", grade.seconds).c_str();
    const std::string explanation = grade_explanation(grade);
    if (explanation.empty()) continue;
    pugi::xml_node node = test.append_child(grade.outcome.ok() ? "system-out" : "failure");
    if (!grade.outcome.ok())
      node.append_attribute("message") = std::string(to_string(grade.outcome.status)).c_str();
    node.text() = explanation.c_str();
  }
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace ladder
