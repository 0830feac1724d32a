"""The exports of chat apps, and chats that were copied as text."""
