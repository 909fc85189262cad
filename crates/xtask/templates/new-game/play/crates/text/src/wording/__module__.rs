//! The wording of __Title__.

{% if coach %}
use tinygames_coach::{games::__module__::{Fault, Reason}, review::Totals};
use tinygames_core::__module__::{Place, View};
{% endif %}
{% if editor %}
use tinygames_core::__module__::Impossible;
{% endif %}
use tinygames_core::{__Type__, __module__::NoSuchCard, Summary};

use crate::{__module__ as words, Message, Worded};
{% if editor %}
use crate::__module___position as position;
{% endif %}
{% if coach %}
use crate::{__module___coach as coach, __module___themes as themes, Decimal, Explained};
{% endif %}

impl Worded for __Type__ {
    standard_words!(words);

    fn refusal(illegal: &NoSuchCard) -> Message {
        words::no_such_card(illegal.0.number())
    }
{% if editor %}

    fn impossible(fault: &Impossible) -> Message {
        match *fault {
            Impossible::Common(fault) => fault.into(),
            Impossible::NotDealt => position::not_dealt(),
            Impossible::TooManyRounds => position::too_many_rounds(),
        }
    }
{% endif %}

    fn summary(summary: Summary) -> Message {
        words::summary(summary.count)
    }
}
{% if coach %}

impl Explained for __Type__ {
    fn label(_: &View, place: Place) -> Message {
        words::card(place.number())
    }

    fn reason(_: &View, reason: &Reason) -> Message {
        coach::reason(reason.place.number(), reason.value)
    }

    fn why(_: &View, fault: &Fault) -> Message {
        coach::why(fault.taken, fault.best)
    }

    fn theme(id: &str) -> Message {
        themes::name(id)
    }

    fn tip(id: &str) -> Message {
        themes::tip(id)
    }

    fn account(totals: &Totals) -> Message {
        let [luck, cost] = [totals.luck.abs(), totals.mistakes].map(|points| Decimal::new(points, 1));
        coach::account(totals.luck < 0.0, luck, cost)
    }

    fn measure() -> Message {
        coach::measure()
    }

    fn unit() -> Message {
        coach::unit()
    }

    fn amount(hedge: &str, amount: Decimal) -> Message {
        coach::amount(hedge, amount)
    }
}
{% endif %}
