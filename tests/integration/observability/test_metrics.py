from tests.integration.observability.watching import TOKEN, fetch, total
from tests.support.processes import SECRET, eventually


def test_the_token_opens_only_metrics_and_no_client_text_is_a_label(start_server, dial):
    server = start_server(metrics_token=TOKEN, scene_stage_max="4")
    statuses = [server.get("/metrics", secret).status_code for secret in (None, "wrong", TOKEN, SECRET)]
    assert statuses == [401, 401, 200, 200]
    assert server.get("/api/results.json", TOKEN).status_code == 401
    ann = dial(server).join("Zanzibar")
    ann.call("Zanzibar")
    ann.verdict("click", element="Zanzibar")
    ann.ok("click", element="pumpkin-1")
    server.get("/Zanzibar")
    server.get("/api/control/Zanzibar")
    text = server.get("/metrics", TOKEN).text
    assert "Zanzibar" not in text
    assert [total(text, "calls_total", method="click", outcome=it) for it in ("ok", "unknown element")] == [1, 1]


def test_one_scrape_covers_every_process_and_killed_ones_leave_counts_but_no_gauges(start_server, start_redis, dial):
    server = start_server("--workers", "2", redis_url=start_redis().url, scene_stage_max="4", pumpkin_per_player=0)

    def shows(**wanted):
        reply = fetch(f"{server.url}/metrics", SECRET)
        return reply and {name: total(reply.text, name) for name in wanted} == wanted

    for number in range(6):
        dial(server).connect(f"{number}" * 16).ok("click", element=f"pumpkin-{number // 2 + 1}")
    eventually(lambda: shows(processes=4, sockets=6, clicks_total=6, transitions_total=3, stage=3, leader=1))

    children = [it for it in server.family()[1:] if "resource_tracker" not in " ".join(it.cmdline())]
    listening = {it for it in children if any(each.status == "LISTEN" for each in it.net_connections())}
    terms = server.log.count("This ticker leads")
    for child in {*children} - {*sorted(listening, key=lambda it: it.pid)[:1]}:
        child.kill()
    eventually(lambda: server.log.count("This ticker leads") > terms and "starting another" in server.log)
    server.wait_until(lambda: server.answers("/readyz"), "the room")
    eventually(lambda: shows(processes=4, clicks_total=6, transitions_total=3, stage=3, leader=1, round=1))
