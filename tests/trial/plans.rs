//! What the essential cases cover.

use std::collections::{BTreeSet, HashSet};

use outplay::check::archery::ArcheryCase;
use outplay::check::case::TestCase;
use outplay::check::tournament::TournamentCase;

use super::fake::{Faked, numbers};

/// The values that the `index`th number of a case takes among the essential ones.
fn values<C: Faked>(index: usize) -> BTreeSet<usize> {
    C::planned().essential.cases.iter().map(|case| numbers(&case.text())[index]).collect()
}

#[test]
fn at_most_sixty_cases_have_every_size() {
    assert!(ArcheryCase::planned().essential.cases.len() <= 60);
    assert!(TournamentCase::planned().essential.cases.len() <= 60);
    assert_eq!(values::<ArcheryCase>(0), (1..=10).collect());
    assert_eq!(values::<TournamentCase>(0), (1..=9).collect());
    assert_eq!(values::<TournamentCase>(1), (1..=6).collect());
}

#[test]
fn an_archery_model_that_passes_the_essential_cases_is_right_on_every_input() {
    let plan = ArcheryCase::planned();
    for model in 0..ArcheryCase::mistakes().len() {
        let is_right = |case: &ArcheryCase| case.predict(model) == case.expected();
        if plan.essential.cases.iter().all(is_right) {
            assert_eq!(plan.rest.iter().find(|case| !is_right(case)), None, "model {model}");
        }
    }
}

#[test]
fn both_inputs_with_no_win_are_essential() {
    let cases = &ArcheryCase::planned().essential.cases;
    assert_eq!(cases.iter().filter(|case| case.expected() == "[-1]").count(), 2);
}

#[test]
fn no_case_exposes_more_mistakes_than_the_first() {
    fn assert_first_is_best<C: Faked>() {
        let (plan, mistakes) = (C::planned(), C::mistakes());
        let exposed = |case: &C| {
            let expected = case.expected();
            let erring = (0..mistakes.len()).filter(|&model| case.predict(model) != expected);
            erring.filter_map(|model| mistakes[model]).collect::<HashSet<_>>().len()
        };
        let most = plan.exposures.iter().map(|(case, _)| exposed(case)).max();
        assert_eq!(Some(exposed(&plan.essential.cases[0])), most);
    }
    assert_first_is_best::<ArcheryCase>();
    assert_first_is_best::<TournamentCase>();
}
