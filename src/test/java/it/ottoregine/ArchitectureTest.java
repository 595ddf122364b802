package it.ottoregine;

import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.implement;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleNameStartingWith;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.core.domain.properties.HasParameterTypes.Predicates.rawParameterTypes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import it.ottoregine.verdict.Verdict;
import java.util.List;
import javafx.beans.value.ObservableValue;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("it.ottoregine");
    private static final List<List<String>> LAYERS = List.of(
            List.of("text"),
            List.of("board"),
            List.of("search"),
            List.of("count", "notation", "repair"),
            List.of("explain"),
            List.of("run"),
            List.of("verdict"),
            List.of("store"),
            List.of("worksheet", "workshop"),
            List.of("tutor"),
            List.of("classroom"),
            List.of("cli", "ui"));

    @Test
    void onlyTheWindowKnowsJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("it.ottoregine.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.controlsfx..", "org.fxmisc..")
                .check(CLASSES);
    }

    @Test
    void importsPointOnlyDownward() {
        for (int layer = 0; layer < LAYERS.size(); layer++) {
            for (String name : LAYERS.get(layer)) {
                String[] forbidden = LAYERS.stream()
                        .skip(layer)
                        .flatMap(List::stream)
                        .filter(other -> !other.equals(name))
                        .map(other -> "it.ottoregine." + other + "..")
                        .toArray(String[]::new);
                noClasses()
                        .that()
                        .resideInAPackage("it.ottoregine." + name + "..")
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(forbidden)
                        .check(CLASSES);
            }
        }
    }

    @Test
    void findingAWrongStepCannotGiveAVerdict() {
        noClasses()
                .that()
                .resideInAnyPackage("..workshop.diagnose..", "..workshop.follow..", "..workshop.tape..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..verdict..")
                .check(CLASSES);
    }

    @Test
    void onlyThePolicyGivesAVerdict() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..verdict..")
                .should()
                .callConstructorWhere(target(owner(implement(Verdict.class))))
                .check(CLASSES);
    }

    @Test
    void theViewsOfARunDoNotKnowTheSearch() {
        noClasses()
                .that()
                .resideInAnyPackage("it.ottoregine.ui.board..", "it.ottoregine.ui.player..")
                .should()
                .dependOnClassesThat(resideInAPackage("it.ottoregine.search..").or(simpleNameStartingWith("Search")))
                .check(CLASSES);
    }

    /** Such a binding is collected while its condition is false; a view follows values through its life. */
    @Test
    void nothingSubscribesThroughWhen() {
        noClasses()
                .should()
                .callMethodWhere(target(name("when")).and(target(rawParameterTypes(ObservableValue.class))))
                .check(CLASSES);
    }

    @Test
    void thePartsOfTheWindowHaveNoCycles() {
        slices().matching("it.ottoregine.ui.(*)..").should().beFreeOfCycles().check(CLASSES);
    }
}
