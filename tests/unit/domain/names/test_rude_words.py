import msgspec
import pytest

from hellowin.client import commands as c
from hellowin.domain.names.rude_words import is_rude
from tests.unit.domain.party import Party

ORDINARY = """
    Scunthorpe, Assange, Hancock, Cockburn, Dick Van Dyke, Dickens, Penistone, Cassandra, Cummings, Titus, Sussex,
    Peacock, Grape, Therapist, Classy Bass, Spicer, Fagan, Babitch, Lapidary, Shiitake, Pissarro, Arsène, Wankel,
    Yamashita, Matsushita, Fukuda, Asuka, Dikshit, Shital, Harshit, Anusha, Sukanya, Nazir, Nazira, Ashkenazi, Nigel,
    Niger, Nigar, Dildora, Phuc, Bich, Huy, Thuy, Hui, Fuk Ming, Pornthip, Kike, Cuma, Ebru, Annus, Tiit, Rappe, Fuks,
    Analía, Wang, Massimo, Hassan, Assia, Kuntal, J. K. Rowling, Bot 455, Table 7175, R2-D2, Agent 007, 5417,
    Сукачёв, Глеб, Глебушка, Хуан, Тихуана, Шитов, Фукс, Ассоль, Лебедев, Небо, Ребус, Рубля, Команда, Педро, Ануш,
    Страхуй, Хлебушек, Потреблять, Сабля, 施特, 李世特, して, シット, พร, ნაზი, نازی, محمد, שיט, Ασσος, 김씨, 🍆🍑, 🐓
"""
RUDE = """
    fuck, FUCK YOU, Fuuuuck, motherfucker, f.u.c.k, F U C K, f*ck, ｆｕｃｋ, 𝐟𝐮𝐜𝐤, fück, fu\u200dck, fuсk, shit, Sh1t,
    $hit, shiiiit, holy shit!, BigShit, sh*t, bullshit, ass, A55, a$$hole, Dumbass, cunt, xX_cunt_Xx, c0ck, Big Tits,
    penis69, bitch, B1tches, LittleBitch, whore, slut, wanker, twat, dildo, nigger, n1gga, faggot, retard, Hitler,
    AdolfHitler, nazi, porn, хуй, ХУЙЛО, нахуй, вася_хуй, xуй, пизда, Пиздец, блядь, бля, сука, cyka blyat, мудак,
    пидор, ебать, заебал, долбоёб, уёбок, шлюха, жопа, говно, гандон, залупа, pizdec
"""
NAMESAKES = """
    Lotte De Cock, Jan de Cock 🎃, Nazi Beridze, Porn Suwan, Ivan Šuka, Maria Wanker, Cuntz, Pidorenko, Uranus, Anu S,
    Shi T., Jeff Uckerman, Marc Unterberg, Pen Isley, Tim Dickman, Хуинь Ань, Ли Хуэй, Хуен, Ебрахим, Ёбико,
    Ravi Mudiliar, Mudiliyar, Рави Мудилиар, Bitchiko, Anna Bitchenko, Jizzakh, Phuc K., Phúc K, Dick King-Smith,
    Вагина Анна, Els Cockx, Jan Nahuis, Nahui Olin, Tom Cocks, Roland Wank, Maria Pidor, Amy Faggotter
"""
CUT_UP = "f_uck, fu ck, cu_nt, bi tch, pe.nis, f🎃uck, a_s_s, ху.й, х у й, п_изда"
PUT_TOGETHER = "bigpenis, mycock, assface, suckmydick, xxpenisxx, Huge Dick, Big Cock, cumslut, суперговно, большойхуй"
WITH_ENDINGS = "mudila, мудила, bitchy, bitchezz, bitchass, whorehouse, jizzlord, pidorasina, blyatman, pidor, wank"
STAND_INS = "fvck, fυck, ꜰᴜᴄᴋ, s1ut, ni99er, Tom C0ck, хyй, мyдак, зaeбал, пизdа, пuзда, бляdь, пи3да, 6лядь, ж0па"
OUT_OF_PLACE = "cock, Wanker, Cock Goblin, Zombie Nazi, Big Dick King"


def listed(names):
    return [name.strip() for name in names.split(",")]


def test_ordinary_names_in_many_languages_are_left_alone():
    assert [name for name in listed(ORDINARY) if is_rude(name)] == []


def test_the_usual_rude_names_are_caught_through_the_usual_disguises():
    assert [name for name in listed(RUDE) if not is_rude(name)] == []


def test_a_real_name_that_holds_a_rude_word_is_left_alone():
    assert [name for name in listed(NAMESAKES) if is_rude(name)] == []


def test_a_word_that_is_also_a_name_is_rude_outside_its_place_in_a_full_name():
    assert [name for name in listed(OUT_OF_PLACE) if not is_rude(name)] == []


@pytest.mark.parametrize("names", [CUT_UP, PUT_TOGETHER, WITH_ENDINGS, STAND_INS], ids=range(4))
def test_each_kind_of_disguise_is_seen_through(names):
    assert [name for name in listed(names) if not is_rude(name)] == []


def test_a_rude_name_is_replaced_by_the_same_polite_one_each_time_and_shown_nowhere():
    party = Party()
    first, second = (party.call("ann", c.Register(name)).player.name for name in ("Shit Head", "wanker"))
    assert first == second != "Ann"
    assert not is_rude(first)
    assert b"Shit" not in msgspec.json.encode([party.state, party.events, party.personal])


def test_the_filter_can_be_turned_off():
    assert Party(name_filter=False).call("ann", c.Register("wanker")).player.name == "wanker"
