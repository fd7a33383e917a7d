{% load static %}self.RELEASE = { name: "{{ release }}", files: {{ files|safe }} };
importScripts("{% static 'js/offline/worker.js' %}");
