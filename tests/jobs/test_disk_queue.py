import threading

from kombu import Connection

from jobs.disk_queue import Transport


def test_no_message_is_lost_to_a_reader_that_races_the_writer(tmp_path):
    folders = dict.fromkeys(("data_folder_in", "data_folder_out", "control_folder"), str(tmp_path))

    def queue():
        options = folders | {"polling_interval": 0.001}
        return Connection("localhost", transport=Transport, transport_options=options).SimpleQueue(
            "q", no_ack=True
        )

    def write(writer):
        for number in range(500):
            writer.put([number, "padding" * 2000])

    reader = queue()
    thread = threading.Thread(target=write, args=[queue()])
    thread.start()
    received = [reader.get(timeout=30).payload[0] for _ in range(500)]
    thread.join()
    assert sorted(received) == list(range(500))
