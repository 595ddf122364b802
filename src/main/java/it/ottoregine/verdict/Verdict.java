package it.ottoregine.verdict;

import static it.ottoregine.text.Texts.text;

import it.ottoregine.text.Italian;
import it.ottoregine.text.Texts;
import java.util.Optional;

/** What a result is worth. Each kind holds what is needed to tell it, and a wrong one holds its proof. */
public sealed interface Verdict {
    Outcome outcome();

    /** Says why, in Italian. */
    String sentence();

    /** The result does what the homework asks. */
    record Right(Scope scope, String board, long count) implements Verdict {
        @Override
        public Outcome outcome() {
            return Outcome.RIGHT;
        }

        @Override
        public String sentence() {
            return text("trial.right." + Texts.slug(scope), board, count);
        }
    }

    /** The result is wrong, and anyone can check why. */
    record Wrong(Witness witness) implements Verdict {
        @Override
        public Outcome outcome() {
            return Outcome.WRONG;
        }

        @Override
        public String sentence() {
            return Italian.capitalized(witness.clause());
        }
    }

    /**
     * There is no proof either way.
     *
     * @param suspicion what is wrong under one of two readings, if that is the doubt
     */
    record Unknown(Doubt doubt, Optional<Witness> suspicion) implements Verdict {
        Unknown(Doubt doubt) {
            this(doubt, Optional.empty());
        }

        Unknown(Doubt doubt, Witness suspicion) {
            this(doubt, Optional.of(suspicion));
        }

        @Override
        public Outcome outcome() {
            return Outcome.UNKNOWN;
        }

        @Override
        public String sentence() {
            if (doubt == Doubt.NUMBER && suspicion.orElseThrow() instanceof Witness.WrongTotal total) {
                return text("doubt.number", total.said(), total.count());
            }
            return suspicion
                            .map(witness -> Italian.capitalized(witness.clause()) + " ")
                            .orElse("")
                    + text("doubt." + Texts.slug(doubt));
        }
    }

    /** How much a right result delivers. */
    enum Scope {
        ONE,
        ALL,
        /** The total, with at most one solution as an example. */
        COUNTED,
        NONE,
        /** The search stops on a solution, or passes through them all, and nothing is printed. */
        ONE_UNPRINTED,
        ALL_UNPRINTED
    }

    /** Why there is no verdict. Each has a sentence that says what to do. */
    enum Doubt {
        NO_MAIN,
        STOPPED,
        SURROUNDINGS,
        INPUT,
        ANSWER,
        SEVERAL,
        OTHER_SIZE,
        WINDOW,
        FILE,
        TOOLS,
        ENTRIES,
        SLOW,
        SIZE,
        LARGE,
        SILENT,
        UNREAD,
        MISREAD,
        ON_THE_WAY,
        MIXED,
        TWICE,
        PART,
        TOTAL,
        NUMBER,
        NO_SEARCH,
        CHANCE,
        CONTRADICTED
    }
}
